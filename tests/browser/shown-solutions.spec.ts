import type { Page } from "@playwright/test";
import { addLevel, room } from "../support/sokoban";
import { beginMatch, openLobby } from "../support/together";
import { expectAccessible } from "./support/axe";
import { openLevel, solved, straight } from "./support/manufactoria";
import { button, gauge, logIn, overflow, play, result } from "./support/pages";
import { acceptUnranked, speedUpFully, tool, unrankedMark } from "./support/puzzle";
import { expectCounts, playBoard, pressMoves } from "./support/sokoban";
import { expect, test } from "./support/test";

const question = (page: Page) => page.getByRole("dialog");
const warning = (page: Page) => page.getByRole("heading", { name: "This can cost you a ranking" });

async function playAgain(page: Page) {
  await button(page, "Play again").click();
  await expectCounts(page, 0, 0);
}

test("Sokoban's autoplay cannot be ranked by pasting or typing it", async ({ page, server }) => {
  const anna = await server.account("Anna");
  const level = await addLevel(anna, room);
  await logIn(page, "Anna");
  await play(page, "sokoban", level);
  await page.keyboard.press("KeyP");
  await expect(question(page)).toContainText("every later one on this level that does not beat that solution");
  await acceptUnranked(page);
  await speedUpFully(page);
  await expect(result(page)).toBeVisible();
  await tool(page, "Copy, paste").click();
  const line = await page.getByRole("region", { name: "Your solutions" }).locator("code").innerText();
  await page.keyboard.press("Escape");

  await playAgain(page);
  await expect(page.getByText("To be ranked, beat Moves 7 · Pushes 3.")).toBeVisible();
  await tool(page, "Copy, paste").click();
  await page.getByLabel("Moves to play").fill(line);
  await tool(page, "Play from here").click();
  await expect(question(page)).toContainText("Pasting moves makes this match unranked");
  await acceptUnranked(page);
  await expect(result(page)).toBeVisible();

  await playAgain(page);
  await pressMoves(page, line);
  await expect(result(page)).toBeVisible();
  expect((await anna.read("/me/export")).results.map(({ ranked }) => ranked)).toEqual([false, false, false]);
  expect((await anna.read(`/leaderboards/sokoban/${level}`)).entries).toEqual([]);
});

test("the third hint on a level is asked about, though the others were in another match", async ({ page, server }) => {
  await playBoard(page, server, room);
  await page.keyboard.press("Period");
  await expect(question(page)).toContainText("first two hints on a level cost only their match");
  await acceptUnranked(page);
  await expect(gauge(page, "Pushes")).toHaveText("1");
  await page.keyboard.press("Period");
  await expect(gauge(page, "Pushes")).toHaveText("2");
  await page.keyboard.press("Period");
  await expect(question(page)).toContainText("From your third hint");
  await tool(page, "Cancel").click();

  await tool(page, "New match").click();
  await question(page).getByRole("button", { name: "New match" }).click();
  await expect(unrankedMark(page)).toBeHidden();
  // The count of the other match arrives a moment after the board.
  await expect(async () => {
    await tool(page, "Hint").click();
    const words = await question(page).innerText();
    await tool(page, "Cancel").click();
    expect(words).toContain("From your third hint");
  }).toPass();
});

test("the leader's machine is shown only after a warning, and must then be beaten", async ({ page, server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const leader = await anna.start("manufactoria", "accept-all");
  leader.send({ kind: "load", code: straight });
  leader.send({ kind: "submit" });
  await leader.result();
  await page.setViewportSize({ width: 360, height: 640 });
  await logIn(page, "Ben");
  await openLevel(page, "accept-all", `${straight}c11:6f3;`);
  await button(page, "Submit").click();
  await solved(page).getByRole("link", { name: "Replay" }).click();
  await expect(gauge(page, "Parts"), "one's own needs no warning").toHaveText("4");

  await page.goto("/leaderboards/manufactoria/accept-all");
  await page.locator(`a[href='/replay/${leader.id}']`).click();
  await expect(page.getByRole("main")).toContainText("ranked only if they beat Parts 3");
  await page.reload();
  await expect(warning(page)).toBeAttached();
  await expectAccessible(page);
  expect((await overflow(page)).x).toBe(0);
  await button(page, "Not now").click();
  await expect(page).toHaveURL("/leaderboards/manufactoria/accept-all");
  expect((await ben.read("/me/shown/manufactoria/accept-all")).to_beat).toEqual({});

  await page.goto(`/replay/${leader.id}`);
  await button(page, "Show the replay").dblclick();
  await expect(gauge(page, "Parts")).toHaveText("3");
  await page.reload();
  await expect(gauge(page, "Parts"), "it is asked only once").toHaveText("3");
  await openLevel(page, "accept-all");
  await expect(page.getByText("To be ranked, beat Parts 3")).toBeVisible();
});

test("a race is not shown or joined before a warning, and what a visitor sees follows them", async ({
  page,
  server,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [race] = await beginMatch([anna, ben], "sokoban", "classic.1");
  await page.goto("/watch");
  await page.locator(`a[href='/watch/${race.id}']`).click();
  await expect(page.getByRole("main")).toContainText("However briefly you watch");
  expect(race.frames.filter(({ spectators }) => spectators > 0)).toEqual([]);
  await button(page, "Watch anyway").click();
  const watched = async () => (await (await page.request.get("/api/v1/me/export")).json()).watched;
  await expect.poll(watched).toEqual([race.id]);

  const lobby = await openLobby(anna, "sokoban", "classic.2", 3);
  await page.goto(`/match/${lobby.id}`);
  await expect(page.getByRole("main")).toContainText("In a race you see your rivals’ solutions");
  await button(page, "Join anyway").click();
  await lobby.socket.next("lobby", ({ players }) => players.length === 2);
});
