import type { Locator, Page } from "@playwright/test";

/** Real touches, as the browser gets them from a screen. Each finger has a number. */
export async function touchScreen(page: Page) {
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

/** A drag through these points that is stamped as very quick, however slow the machine. */
export async function flick(page: Page, points: { x: number; y: number }[]) {
  const screen = await page.context().newCDPSession(page);
  const began = Date.now() / 1000 - 0.1;
  for (const [index, point] of [...points, undefined].entries()) {
    const type = index === 0 ? "touchStart" : point ? "touchMove" : "touchEnd";
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: point ? [point] : [],
      timestamp: began + index / 100,
    });
  }
}
