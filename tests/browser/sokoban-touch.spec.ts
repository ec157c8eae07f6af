import { room } from "../support/sokoban";
import { button, overflow, play, result } from "./support/pages";
import { canvas, expectCounts, hall, middleOf, playBoard, squares } from "./support/sokoban";
import { expect, test } from "./support/test";
import { touchScreen } from "./support/touch";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a swipe is one step, and taps push a box home", { tag: ["@touch", "@lag"] }, async ({ page, server }) => {
  await playBoard(page, server, room);
  const { swipe } = await touchScreen(page);
  await swipe(canvas(page), 0, 90);
  await expectCounts(page, 1, 0);
  await page.touchscreen.tap(...(await middleOf(page, 8, 3, 2)));
  await page.touchscreen.tap(...(await middleOf(page, 8, 5, 3)));
  await expect(result(page)).toBeVisible();
  await expectCounts(page, 7, 3);
});

test("a match and its result fit a small phone", async ({ page }) => {
  await play(page, "sokoban", "locking.1");
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await page.touchscreen.tap(...(await middleOf(page, 8, 4, 1)));
  await page.touchscreen.tap(...(await middleOf(page, 8, 6, 1)));
  await expect(button(page, "Next level")).toBeInViewport({ ratio: 1 });
  await expect(canvas(page)).toBeInViewport({ ratio: 1 });
});

test("two fingers zoom a large board, and move nothing", { tag: "@touch" }, async ({ page, server, wire }) => {
  await playBoard(page, server, hall(60));
  const width = async () => (await squares(page).boundingBox()).width;
  const before = await width();
  const { press, drag, lift } = await touchScreen(page);
  await press(1, canvas(page), 100);
  await press(2, canvas(page), 160);
  await drag(1, 0, -30);
  await drag(2, 0, 30);
  await lift(1);
  await lift(2);
  await expect.poll(width).toBeCloseTo(2 * before, -2);
  expect(wire.actions).toEqual([]);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("with arrow buttons, taps alone look around a large board", async ({ page, server, wire }) => {
  await page.addInitScript(() => localStorage.setItem("settings.arrowButtons", "true"));
  await playBoard(page, server, hall(60));
  const corner = async () => (await squares(page).boundingBox()).x;
  const before = await corner();
  await button(page, "Look right").tap();
  await expect.poll(corner).toBeLessThan(before - 100);
  await button(page, "Look left").tap();
  await expect.poll(corner).toBe(before);
  expect(wire.actions).toEqual([]);
});
