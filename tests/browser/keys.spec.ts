import { pause, turn } from "../support/play";
import { expectPegs, pressMoves } from "./support/hanoi";
import { button, overflow, play } from "./support/pages";
import { expect, test } from "./support/test";

for (const [game, focused] of [
  ["snake", "Pause"],
  ["2048", "End match"],
]) {
  test(`${game}: Down and Space in a short window neither scroll nor fire a button`, async ({ page, wire }) => {
    wire.freezeAfterFirstFrame();
    await page.setViewportSize({ width: 640, height: 200 });
    await play(page, game);
    expect((await overflow(page)).y).toBeGreaterThan(0);
    await button(page, focused).evaluate((element) => element.focus({ preventScroll: true }));

    for (const key of ["ArrowDown", "Space", "ArrowUp"]) await page.keyboard.press(key);
    await expect.poll(() => wire.actions.at(-1)?.to).toBe("up");
    expect(wire.sent.filter(({ type, action }) => type === "resign" || action?.kind === "pause")).toEqual([]);
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => wire.actions.at(-1)?.to).toBe("down");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test("the key in W's place means up on AZERTY, on a Russian layout and with Caps Lock", async ({ page, wire }) => {
  await play(page, "2048");
  const keyboard = await page.context().newCDPSession(page);
  for (const key of ["z", "ц", "W"]) {
    for (const type of ["keyDown", "keyUp"] as const) {
      await keyboard.send("Input.dispatchKeyEvent", { type, key, code: "KeyW" });
    }
  }
  await expect.poll(() => wire.actions.map(({ to }) => to)).toEqual(["up", "up", "up"]);
});

test("Ctrl+Z and Ctrl+Y go by the letter on QWERTZ, and by the place on a Russian layout", async ({ page }) => {
  await play(page, "hanoi", "discs-3");
  await pressMoves(page, ["13"]);
  await expectPegs(page, [[3, 2], [], [1]]);
  const keyboard = await page.context().newCDPSession(page);
  async function pressWithControl(key: string, code: string) {
    for (const type of ["keyDown", "keyUp"] as const) {
      await keyboard.send("Input.dispatchKeyEvent", { type, key, code, modifiers: 2 });
    }
  }

  for (const { undo, redo } of [
    { undo: ["z", "KeyY"], redo: ["y", "KeyZ"] },
    { undo: ["я", "KeyZ"], redo: ["н", "KeyY"] },
  ]) {
    await pressWithControl(undo[0], undo[1]);
    await expectPegs(page, [[3, 2, 1], [], []]);
    await pressWithControl(redo[0], redo[1]);
    await expectPegs(page, [[3, 2], [], [1]]);
  }
});

test("typing, confirming IME text and browser shortcuts are not moves", async ({ page, wire }) => {
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  await page.keyboard.press("p");
  // No match page has a text box of its own yet.
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  const box = page.getByRole("textbox");
  await box.pressSequentially("wasd p\n");
  await expect(box).toHaveValue("wasd p\n");

  await box.blur();
  await page.dispatchEvent("body", "keydown", { code: "Enter", isComposing: true });
  await page.keyboard.press("Control+a");
  await page.keyboard.press("s");
  await expect.poll(() => wire.actions).toEqual([pause(true), turn("down")]);
});
