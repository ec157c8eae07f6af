import { room } from "../support/sokoban";
import { scoreSomething } from "./support/2048";
import * as hanoi from "./support/hanoi";
import { button, gauge, link, play, result } from "./support/pages";
import { acceptUnranked, news, speedUpFully, tool, unrankedMark } from "./support/puzzle";
import { startScoredSnake } from "./support/runs";
import { expectCounts, playBoard, pressMoves } from "./support/sokoban";
import { expect, test } from "./support/test";

async function playFromStart(page, lurd: string) {
  await tool(page, "Copy, paste").click();
  await page.getByLabel("Moves to play").fill(lurd);
  await tool(page, "Play from the start").click();
  await acceptUnranked(page);
}

test("bad LURD from the start changes nothing", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "drR");
  await playFromStart(page, "rruu");
  await expect(page.getByText("Step 3 is blocked")).toBeVisible();
  await pressMoves(page, "R");
  await expectCounts(page, 4, 2);
});

test("an empty hint costs nothing, and after a real one a new match is ranked", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "drRRR");
  await expectCounts(page, 5, 3);
  await tool(page, "Hint").click();
  await acceptUnranked(page);
  await expect(page.getByText("No hint: this cannot be won.")).toBeVisible();
  await expect(unrankedMark(page)).toBeHidden();

  await tool(page, "Undo").click();
  await tool(page, "Hint").click();
  await acceptUnranked(page);
  await expect(unrankedMark(page)).toBeVisible();
  await tool(page, "New match").click();
  await page.getByRole("dialog").getByRole("button", { name: "New match" }).click();
  await expectCounts(page, 0, 0);
  await expect(unrankedMark(page)).toBeHidden();
});

test("a new best in pushes alone is reported", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "drRRurrdLulDldR");
  await expect(result(page)).toContainText("New personal best!");
  await button(page, "Play again").click();
  await expectCounts(page, 0, 0);
  await pressMoves(page, `${"du".repeat(10)}drRRurD`);
  await expect(result(page)).toContainText("A new best in pushes.");
  await expect(link(page, "Leaderboard")).toHaveAttribute("href", /by=pushes/);
});

test("an unranked 2048 match does not say that its points stand", async ({ page, wire }) => {
  await play(page, "2048");
  await scoreSomething(page, wire);
  await tool(page, "Hint").click();
  await acceptUnranked(page);
  await expect(unrankedMark(page)).toBeVisible();
  for (const name of ["End match", "Start over"]) {
    await tool(page, name).click();
    await expect(page.getByRole("dialog")).toContainText("points go on no leaderboard");
    await tool(page, "Cancel").click();
  }
});

test("autoplay's win is not praised", async ({ page }) => {
  await play(page, "hanoi", "discs-2");
  await speedUpFully(page);
  await page.keyboard.press("p");
  await acceptUnranked(page);
  await expect(result(page).getByRole("heading")).toHaveText("Match over");
  await expect(news(page)).toContainText("3 moves. Solved");
});

test("Hanoi says that undo costs a move, and why its replay is shorter", async ({ page }) => {
  const cost = "Undo and redo each count as a move.";
  await play(page, "hanoi", "discs-2");
  await expect(page.getByText(cost)).toBeVisible();
  await hanoi.pressMoves(page, ["13"]);
  await tool(page, "Undo").click();
  await expect(gauge(page, "Moves")).toHaveText("2");
  for (const [index, move] of hanoi.solution(2).entries()) {
    await hanoi.pressMoves(page, [move]);
    await expect(gauge(page, "Moves")).toHaveText(String(3 + index));
  }
  await expect(result(page)).toContainText(cost);
  await tool(page, "Replay").click();
  await expect(page.getByRole("dialog")).toContainText(/Move 0 of 3.*the match counts 5 moves/);
});

test("a Snake replay says what its listed time covers", async ({ page, server }) => {
  const match = await startScoredSnake(await server.account("Ada"));
  await match.resign();
  await page.goto("/leaderboards/snake/classic");
  const listed = await page.getByRole("cell", { name: /^\d+:\d\d\.\d\d$/ }).textContent();
  await link(page, "Replay of Ada").click();
  await expect(page.getByText(`The time of ${listed} counts only moving, up to the last food.`)).toBeVisible();
});
