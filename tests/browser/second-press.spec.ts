import { button, play } from "./support/pages";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a control that moves under a finger waits until it has rested, but not for a key", {
  tag: ["@touch", "@lag"],
}, async ({ page, wire }) => {
  await page.clock.install();
  await play(page, "2048");
  const { x, y, width, height } = await button(page, "Redo").boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  // Any change of layout will do. This one brings Start over to where Redo was.
  await button(page, "Start over").evaluate((control, left) => {
    const move = () => control.style.setProperty("translate", `${left - control.getBoundingClientRect().x}px`);
    addEventListener("click", move, { once: true });
    control.addEventListener("click", () => {
      document.body.dataset.presses = `${Number(document.body.dataset.presses ?? 0) + 1}`;
    });
  }, x);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const presses = () => page.evaluate(() => Number(document.body.dataset.presses ?? 0));

  await tap();
  await tap();
  await page.keyboard.press("ArrowRight");
  await wire.stateAfter(1);
  expect(await presses()).toBe(0);

  await page.clock.fastForward(500);
  await tap();
  await expect.poll(presses).toBe(1);
});
