import type { Locator, Page } from "@playwright/test";
import { boost, turn } from "../support/play";
import { button, play } from "./support/pages";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** Real touches, as the browser gets them from a screen. Each finger has a number. */
async function touchScreen(page: Page) {
  const screen = await page.context().newCDPSession(page);
  const fingers = new Map<number, { id: number; x: number; y: number }>();
  const send = (type, touchPoints = [...fingers.values()]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });

  async function press(id: number, target: Locator, belowTop?: number) {
    const { x, y, width, height } = await target.boundingBox();
    fingers.set(id, { id, x: x + width / 2, y: y + (belowTop ?? height / 2) });
    await send("touchStart");
  }
  async function drag(id: number, dx: number, dy: number) {
    const { x, y } = fingers.get(id);
    fingers.set(id, { id, x: x + dx, y: y + dy });
    await send("touchMove");
  }
  async function lift(id: number) {
    await send("touchEnd", [fingers.get(id)]);
    fingers.delete(id);
  }
  async function swipe(target: Locator, dx: number, dy: number, belowTop?: number) {
    await press(0, target, belowTop);
    for (let part = 0; part < 3; part++) await drag(0, dx / 3, dy / 3);
    await lift(0);
  }
  return { press, drag, lift, swipe };
}

test("a swipe down from just above the board is one move, with no reload, scroll or zoom", async ({ page, wire }) => {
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

test("one finger steers the snake while another holds the boost", async ({ page, wire }) => {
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
