import { cell, exactButton, expectLoaded, middleOf, openLevel, pressKeys, verdict } from "./support/manufactoria";
import { button } from "./support/pages";
import { expect, test } from "./support/test";

test("Turn and Mirror change the part just laid, until the mouse is on another cell", { tag: "@touch" }, async ({
  page,
  wire,
}) => {
  await openLevel(page, "swap-colours");
  await exactButton(page, "Blue/red branch").click();
  await cell(page, "12:6").click();
  await expectLoaded(wire, "p12:6f3;");
  const turn = await exactButton(page, "Turn").boundingBox();
  await page.mouse.move(turn.x + turn.width / 2, turn.y + turn.height / 2, { steps: 10 });
  await exactButton(page, "Turn").click();
  await expectLoaded(wire, "p12:6f0;");
  await pressKeys(page, "Space");
  await expectLoaded(wire, "p12:6f4;");

  const { x, y } = await middleOf(page, "13:7");
  await page.mouse.move(x, y);
  await pressKeys(page, "Space r");
  await cell(page, "13:7").click();
  await expectLoaded(wire, "p12:6f4;p13:7f1;");
  await pressKeys(page, "Control+z Control+z");
  await expectLoaded(wire, "p12:6f0;");
});

test("Space presses a focused Submit", async ({ page }) => {
  await openLevel(page, "accept-all");
  await button(page, "Submit").focus();
  await pressKeys(page, "Space");
  await expect(verdict(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a verdict comes into view", async ({ page }) => {
    await openLevel(page, "accept-all");
    await button(page, "Submit").evaluate((submit) => submit.scrollIntoView({ block: "end" }));
    await button(page, "Submit").tap();
    await expect(verdict(page)).toBeInViewport({ ratio: 0.99 });
  });
});
