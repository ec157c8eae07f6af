import { pressRound } from "./support/2048";
import * as hanoi from "./support/hanoi";
import { pressKeys, ready, solved } from "./support/manufactoria";
import { button, link, play, result, seated } from "./support/pages";
import * as sokoban from "./support/sokoban";
import { expect, test } from "./support/test";

const gameArea = (page) => page.getByRole("application");

/** Reaches a control with Tab, and presses Enter on it. */
async function choose(page, control) {
  await expect(control).toBeVisible();
  for (let stops = 0; !(await control.evaluate((element) => element === document.activeElement)); stops++) {
    expect(stops, "presses of Tab").toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

async function enter(page, game: string) {
  await page.goto("/");
  await choose(page, link(page, `Play ${game}`));
}

test.describe("by keys alone, from the home page to the result", () => {
  test.use({ newcomer: true });

  test("Snake", async ({ page, wire }) => {
    await enter(page, "Snake");
    await expect(button(page, "Start")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(gameArea(page)).toBeFocused();
    await page.keyboard.press("ArrowUp");
    await expect(result(page)).toBeFocused();
    expect(wire.frames.at(-1).state.snakes[0].heading).toBe("up");
  });

  test("2048", async ({ page, wire }) => {
    await enter(page, "2048");
    await expect(gameArea(page)).toBeFocused();
    await choose(page, link(page, "2048 · Classic"));
    await choose(page, page.getByRole("link", { name: "3 × 3" }));
    await expect(gameArea(page)).toBeFocused();
    while (!wire.frames.at(-1).state.over) await pressRound(page);
    await expect(result(page)).toBeFocused();
    await expect(result(page)).toContainText("No moves left");
  });

  test("Hanoi", async ({ page }) => {
    await enter(page, "Hanoi");
    await expect(gameArea(page)).toBeFocused();
    await hanoi.pressMoves(page, hanoi.solution(4));
    await expect(result(page)).toBeFocused();
    await expect(result(page)).toContainText("Perfect!");
  });

  test("Sokoban", async ({ page }) => {
    await enter(page, "Sokoban");
    await choose(page, link(page, "Play level 1"));
    await expect(gameArea(page)).toBeFocused();
    await sokoban.pressMoves(page, "rrrr");
    await expect(result(page)).toBeFocused();
    await expect(result(page)).toContainText("Solved!");
  });

  test("Manufactoria", async ({ page }) => {
    await enter(page, "Manufactoria");
    await choose(page, link(page, "Start: Straight Through"));
    await ready(page);
    await pressKeys(page, "1 Enter s Enter s Enter");
    await choose(page, button(page, "Submit"));
    await expect(solved(page).getByRole("link", { name: "Next level" })).toBeFocused();
  });
});

test("letter keys can be switched off for good, while the arrows go on working", async ({ page, wire }) => {
  await play(page, "2048");
  await page.keyboard.press("?");
  await page.getByLabel("Letter, digit and punctuation keys").uncheck();
  await page.reload();
  await seated(page);
  await pressKeys(page, "w n ? ArrowLeft");
  await expect.poll(() => wire.actions).toEqual([{ kind: "move", to: "left" }]);
  await expect(page.getByRole("dialog")).toBeHidden();
});
