import { hostLobby, order } from "../support/large-matches";
import { finish2048, pause, startPausedSnake } from "../support/play";
import { beginMatch, openLobby } from "../support/together";
import { expectAccessible } from "./support/axe";
import { link, overflow } from "./support/pages";
import { circle, startScoredSnake, watchedMatches } from "./support/runs";
import { setHidden } from "./support/tab";
import { expect, test } from "./support/test";

const onAir = (page) => page.getByRole("heading", { level: 2 });
const light = (page) => page.locator(".tv-light strong");
const rows = (page, name) => page.getByRole("region", { name }).getByRole("listitem");
const news = (page) => page.locator(".tv-news");

async function startCircling(client) {
  const match = await client.start("snake");
  circle(match);
  return match;
}

test.use({ viewport: { width: 1920, height: 1080 } });

test("it shows a run's end and its record, replays it while nobody plays, and then follows any game", async ({
  page,
  server,
}) => {
  await finish2048(await server.account("Old"), 4);
  await page.goto("/tv");
  await expect(page.getByText("Waiting for a run")).toBeVisible();
  await expect(news(page)).toBeEmpty();
  const run = await startScoredSnake(await server.account("Bea"));
  const { score } = run.latest.state.snakes[0];
  await expect(onAir(page)).toHaveText("Bea");
  await expect(light(page)).toHaveText("Paused");
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  const field = await page.getByRole("img", { name: "The Snake field" }).boundingBox();
  expect(field.height).toBeGreaterThan(950);

  await run.resign();
  await expect(light(page)).toHaveText("Finished");
  await expect(news(page)).toHaveText(`New record · Snake · Classic Bea ${score} Score`);
  expect((await news(page).boundingBox()).x).toBeGreaterThan(field.x + field.width);
  await expect(rows(page, "Leaderboard")).toHaveText([`1Bea${score}`]);

  await expect(light(page)).toHaveText("Replay", { timeout: 20_000 });
  await expect(onAir(page)).toHaveText("Bea");
  await expect(page.getByText("Played on")).toBeVisible();
  await expect(news(page)).toBeEmpty();

  await (await server.account("Ada")).start("2048");
  await expect(onAir(page)).toHaveText("Ada");
  await expect(light(page)).toHaveText("Live");
  await expectAccessible(page);
  await link(page, "Leave the TV").click();
  await expect(page.getByRole("list", { name: "Live matches" })).toContainText("Ada");
});

test("it invites to a quick match's lobby, and keeps a private one to itself", async ({ page, server }) => {
  await openLobby(await server.guest(), "snake", "arena", 8);
  await page.goto("/tv");
  await expect(page.getByText("Waiting for a run")).toBeVisible();
  await expect(page.getByText("waiting for an arena")).toBeHidden();
  await (await (await server.guest()).connect()).enter({ type: "quick", game: "snake" });
  await expect(page.getByRole("link", { name: "1 waiting for an arena" })).toHaveAttribute("href", "/together/snake");
});

test.describe("with house bots", () => {
  test.use({ flags: "--house-bots 3" });

  test("three people who play come first on the TV, the wall and the home page", async ({ page, context, server }) => {
    const wall = await context.newPage();
    await wall.setViewportSize({ width: 360, height: 640 });
    await wall.goto("/watch");
    const tiles = wall.getByRole("list", { name: "Live matches" }).locator("> li");
    await expect(tiles).toContainText(["House bot", "House bot", "House bot"]);
    await page.goto("/tv");
    await expect(light(page)).toHaveText("Demo");

    const people = await Promise.all(["Ada", "Bea", "Cy"].map((name) => server.account(name)));
    const runs = await Promise.all(people.map(startCircling));
    const person = /^(Ada|Bea|Cy)/;
    await expect(onAir(page)).toHaveText(person);
    await expect(tiles).toContainText([person, person, person, "House bot"]);

    // A pause gives the screen to somebody who plays on.
    const first = await onAir(page).textContent();
    await runs[people.findIndex(({ player }) => player.name === first)].act(pause(true));
    await expect(onAir(page)).not.toHaveText(first);
    await expect(onAir(page)).toHaveText(person);

    for (const each of people) await startPausedSnake(each);
    await wall.goto("/");
    await expect(wall.locator(".home-section").first().getByRole("listitem")).toContainText([person, person, person]);
  });

  test("an arena of eight comes before house bots and a solo run, to its winner", async ({ page, server }) => {
    const players = await Promise.all(Array.from({ length: 8 }, (_, index) => server.account(`Player${index}`)));
    await (await server.account("Ada")).start("2048");
    await startPausedSnake(await server.account("Bea"));
    await page.goto("/tv");
    await expect(onAir(page)).toHaveText("Ada");
    const views = await beginMatch(players, "snake", "arena");
    views.forEach(circle);
    await expect(onAir(page)).toHaveText("8 players");
    await expect(rows(page, "Standings")).toHaveCount(8);
    for (const view of views.slice(1)) order(view, "resign");
    await expect(onAir(page)).toHaveText(/Player\d wins/);
    await expect(light(page)).toHaveText("Finished");
  });

  test("a royale has its leaders and the count of the living", async ({ page, server }) => {
    await page.goto("/tv");
    await expect(light(page)).toHaveText("Demo");
    const host = await hostLobby(await server.guest(), 40);
    await (await server.account("Ada")).join(host.id);
    order(host, "add_bots");
    await expect(onAir(page)).toHaveText("40 players");
    await expect(page.locator(".tv-run")).toContainText(/Alive\d+/);
    await expect(rows(page, "Standings").first()).toBeVisible();
    await page.setViewportSize({ width: 360, height: 640 });
    expect((await overflow(page)).x).toBe(0);
    await expectAccessible(page);
  });

  test("it shows one labelled, through a restart, and lets it go when hidden", async ({ page, server, wire }) => {
    await page.goto("/tv");
    await expect(onAir(page)).toContainText("House bot");
    await wire.frame(({ state }) => state.phase === "running");

    await server.stop();
    await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
    wire.received.length = 0;
    await server.start();
    await wire.frame(({ state }) => state.phase === "running");
    await expect(onAir(page)).toContainText("House bot");
    await expect(page.getByRole("alert")).toBeHidden();

    await setHidden(page, true);
    await expect.poll(() => watchedMatches(server)).toEqual([]);
  });
});
