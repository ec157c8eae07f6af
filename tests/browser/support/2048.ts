import { expect, type Page } from "@playwright/test";
import { button, gauge } from "./pages";
import type { Wire } from "./wire";

const round = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** The board as a screen reader finds it. */
export async function cells(page: Page) {
  const rows = await page.getByRole("table", { name: "Board" }).getByRole("row").all();
  const texts = await Promise.all(rows.map((row) => row.getByRole("cell").allTextContents()));
  return texts.map((row) => row.map((cell) => (cell === "empty" ? 0 : Number(cell))));
}

export async function expectBoard(page: Page, state) {
  await expect(gauge(page, "Moves")).toHaveText(state.moves.toLocaleString("en"));
  await expect.poll(() => cells(page)).toEqual(state.cells);
}

/** Waits until the tiles that are drawn have come to rest on these cells. */
export async function expectTiles(page: Page, state) {
  const topmostTiles = (slots: Element[]) =>
    slots.map((slot) => {
      const { x, y, width, height } = slot.getBoundingClientRect();
      return Number(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".tile")?.textContent ?? 0);
    });
  await expect.poll(() => page.locator(".tile-slot").evaluateAll(topmostTiles)).toEqual(state.cells.flat());
}

/** Presses all four arrows, of which at least one moves something. */
export async function pressRound(page: Page) {
  for (const key of round) await page.keyboard.press(key);
}

/** Plays until there are points on the board, and returns the state once the page shows it. */
export async function scoreSomething(page: Page, wire: Wire) {
  for (let pressed = wire.actions.length + round.length; ; pressed += round.length) {
    await pressRound(page);
    const state = await wire.stateAfter(pressed);
    if (state.score === 0) continue;
    await expectBoard(page, state);
    return state;
  }
}

/** Ends a match that has points, which takes a confirmation. */
export async function endMatch(page: Page) {
  await button(page, "End match").click();
  await page.getByRole("dialog").getByRole("button", { name: "End match" }).click();
}
