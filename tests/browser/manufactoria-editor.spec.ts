import { cell, drag, exactButton, expectLoaded, middleOf, openLevel, pressKeys } from "./support/manufactoria";
import { button, overflow } from "./support/pages";
import { expect, test } from "./support/test";
import { flick } from "./support/touch";

test("a drag in one pointer event leaves no gap, and crosses a belt without breaking it", { tag: "@touch" }, async ({
  page,
  wire,
}) => {
  await openLevel(page, "swap-colours");
  await drag(page, "10:7", "14:7");
  await expectLoaded(wire, "c10:7f2;c11:7f2;c12:7f2;c13:7f2;c14:7f2;");

  await drag(page, "11:6", "11:8", "12:8");
  await expectLoaded(wire, "c11:6f3;c10:7f2;i11:7f5;c12:7f2;c13:7f2;c14:7f2;c11:8f2;c12:8f2;");

  await exactButton(page, "Green writer").click();
  await cell(page, "11:7").click();
  await expect(cell(page, "11:7")).toHaveAccessibleName("Column 3, row 4: Crossing, right, down writing green");
  await cell(page, "14:7").click({ button: "right" });
  await expectLoaded(wire, "c11:6f3;c10:7f2;i11:7f5vg;c12:7f2;c13:7f2;c11:8f2;c12:8f2;");
  await exactButton(page, "Import, share").click();
  await expect(page.getByRole("dialog")).toContainText("It loads only in Tickhall");
});

test("keys point, mirror and drag, are announced, and neither scroll nor fire a button", async ({ page, wire }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await openLevel(page, "swap-colours");
  await exactButton(page, "Blue/red branch").click();
  await button(page, "Submit").evaluate((submit) => submit.focus({ preventScroll: true }));
  const scrolled = await page.evaluate(() => scrollY);
  await pressKeys(page, "ArrowDown ArrowLeft s Space Enter");
  await expect(page.locator(".mf-said")).toHaveText(
    "Column 4, row 3: Blue/red branch, blue down, red up, otherwise left",
  );
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "cell-12-6");

  await pressKeys(page, "1");
  await page.keyboard.down("Shift");
  await pressKeys(page, "KeyA KeyS KeyS");
  await page.keyboard.up("Shift");
  await expectLoaded(wire, "c11:6f3;p12:6f4;c11:7f3;c11:8f3;");
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);

  await page.getByLabel("Try a tape of your own").pressSequentially("wasd g1");
  await cell(page, "15:4").click();
  await expectLoaded(wire, "c15:4f0;c11:6f3;p12:6f4;c11:7f3;c11:8f3;");
  expect(wire.actions.filter(({ kind }) => kind !== "load")).toEqual([]);
});

test("a region is moved, turned, mirrored and pasted, and each step is undone and redone", {
  tag: ["@touch", "@lag"],
}, async ({ page, wire }) => {
  const steps = ["p9:5f2;i10:5f5hb;c12:7f1;"];
  const step = async (parts) => {
    await expectLoaded(wire, parts);
    steps.push(parts);
  };
  await openLevel(page, "swap-colours", steps[0]);
  await exactButton(page, "Select").click();
  await drag(page, "9:5", "10:5");
  await drag(page, "9:5", "12:7");
  await step("p12:7f2;i13:7f5hb;");
  await pressKeys(page, "ArrowDown");
  await step("c12:7f1;p12:8f2;i13:8f5hb;");
  await exactButton(page, "Mirror").click();
  await step("c12:7f1;i12:8f1hb;p13:8f4;");
  await exactButton(page, "Turn").click();
  await step("c12:7f1;i12:8f0vb;p12:9f5;");
  await pressKeys(page, "Control+c");
  await cell(page, "15:10").hover();
  await pressKeys(page, "Control+v");
  await step("c12:7f1;i12:8f0vb;p12:9f5;i15:9f0vb;p15:10f5;");

  for (const parts of steps.slice(0, -1).reverse()) {
    await pressKeys(page, "Control+z");
    await expectLoaded(wire, parts);
  }
  await exactButton(page, "Redo").click();
  await expectLoaded(wire, steps[1]);
});

test("symbols, writers, branch sides and pass marks differ by more than colour", async ({ page }) => {
  await openLevel(page, "palindrome", "p10:5f3;q11:5f3;b10:6f3;r11:6f3;g12:6f3;y13:6f3;");
  const kinds = (locator, look) =>
    locator.evaluateAll((all, look) => new Set(all.map((each) => getComputedStyle(each)[look])).size, look);
  const shapes = page.locator(".mf-board [data-colour]");
  await expect(shapes).toHaveCount(8);
  expect(await kinds(shapes.and(page.locator("[stroke=none]")), "d")).toBe(4);
  expect(await kinds(shapes.and(page.locator(":not([stroke=none])")), "d")).toBe(4);

  const tokens = page.locator(".mf-own-tape .mf-token");
  await expect(tokens).toHaveText(["b", "r", "g", "y"]);
  expect(await kinds(tokens, "clipPath")).toBe(4);

  await page.getByLabel("Speed").selectOption("instant");
  await exactButton(page, "Run").click();
  await expect(page.getByText(/\d of \d pass/)).toBeVisible();
  expect(await kinds(page.locator(".mf-mark path"), "d")).toBe(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("fingers build on the largest board, and the page stays still", { tag: "@touch" }, async ({ page, wire }) => {
    await openLevel(page, "reverse");
    expect((await overflow(page)).x).toBe(0);
    expect((await cell(page, "6:1").boundingBox()).width).toBeGreaterThanOrEqual(24);
    await expect(exactButton(page, "Yellow writer")).toBeInViewport({ ratio: 1 });

    await flick(page, await Promise.all(["7:5", "7:4", "7:3", "7:2"].map((place) => middleOf(page, place))));
    const belt = "c7:2f1;c7:3f1;c7:4f1;c7:5f1;";
    await expectLoaded(wire, belt);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await exactButton(page, "Red writer").tap();
    await cell(page, "9:9").tap();
    await expectLoaded(wire, `${belt}r9:9f3;`);
    await cell(page, "9:9").tap();
    await expectLoaded(wire, `${belt}r9:9f0;`);
    await exactButton(page, "Erase").tap();
    await cell(page, "9:9").tap();
    await expectLoaded(wire, belt);
  });
});
