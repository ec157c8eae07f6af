import { boost, turn } from "../support/play";
import { expectPegs, peg } from "./support/hanoi";
import { button, play, result } from "./support/pages";
import { expect, test } from "./support/test";
import { touchScreen } from "./support/touch";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a swipe down from just above the board is one move, with no reload, scroll or zoom", { tag: "@touch" }, async ({
  page,
  wire,
}) => {
  await play(page, "2048");
  // The browser cancels the pointer when it takes a gesture for itself.
  await page.evaluate(() => addEventListener("pointercancel", () => document.body.classList.add("cancelled")));
  const { swipe } = await touchScreen(page);
  await swipe(page.locator(".screen"), 0, 240, -10);
  await swipe(page.locator(".screen"), 9, 0);
  await swipe(page.locator(".screen"), -30, 0);

  await expect.poll(() => wire.actions.map(({ to }) => to)).toEqual(["down", "left"]);
  await expect(page.locator("body")).not.toHaveClass("cancelled");
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  expect(wire.received.filter(({ type }) => type === "joined")).toHaveLength(1);
});

test("2048 is played to its end by swipes", async ({ page, wire }) => {
  await play(page, "2048", "3x3");
  const { swipe } = await touchScreen(page);
  // Always turning the same way fills a small board soon.
  for (let [dx, dy] = [30, 0]; !wire.frames.at(-1).state.over; [dx, dy] = [-dy, dx]) {
    await swipe(page.locator(".screen"), dx, dy);
  }
  await expect(result(page)).toContainText("No moves left");
});

test("swipes go on being moves as the win banner appears", async ({ page, wire }) => {
  await play(page, "2048");
  // Making 2048 takes a thousand good moves, so the frames are told to say that it has happened.
  wire.toPage = (message) =>
    message.type === "frame" ? { ...message, state: { ...message.state, won: true } } : message;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const { swipe } = await touchScreen(page);
  const banner = page.locator(".banner");
  await swipe(page.locator(".screen"), 60, 0);
  await expect(banner).toHaveText("2048! Keep going");
  await swipe(banner, 0, 60);
  await swipe(banner, -60, 0);

  await expect.poll(() => wire.actions.map(({ to }) => to)).toEqual(["right", "down", "left"]);
  await expect(page.getByRole("status")).toContainText("2048! Keep going");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("in Hanoi a smudged tap is a tap, two thumbs may overlap, and a finger drags", { tag: "@touch" }, async ({
  page,
}) => {
  await play(page, "hanoi", "discs-3");
  const { press, drag, lift, swipe } = await touchScreen(page);
  await swipe(peg(page, 1), 12, 0);
  await press(1, peg(page, 3));
  await press(2, peg(page, 1));
  await drag(1, 0, 5);
  await lift(1);
  await lift(2);
  await swipe(peg(page, 2), 0, 0);
  await expectPegs(page, [[3], [2], [1]]);
  await swipe(peg(page, 3), -105, 0);
  await expectPegs(page, [[3], [2, 1], []]);
});

test("one finger steers the snake while another holds the boost", { tag: ["@touch", "@lag"] }, async ({
  page,
  wire,
}) => {
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  const { press, drag, lift } = await touchScreen(page);
  await press(1, button(page, "Boost"));
  await press(2, page.locator(".screen"));
  await drag(2, 0, -40);
  await expect.poll(() => wire.actions).toHaveLength(2);
  await drag(2, 40, 0);
  await lift(2);
  await lift(1);

  await expect.poll(() => wire.actions).toEqual([boost(true), turn("up"), turn("right"), boost(false)]);
});
