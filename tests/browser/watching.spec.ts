import { liveMatches, moveOnce, startPausedSnake } from "../support/play";
import { expectBoard, expectTiles } from "./support/2048";
import { link, overflow } from "./support/pages";
import { startScoredSnake } from "./support/runs";
import { setHidden } from "./support/tab";
import { expect, test } from "./support/test";

const tiles = (page) => page.getByRole("list", { name: "Live matches" }).locator("> li");
const drawnTiles = async (page) => (await page.locator(".live-grid .tile").allTextContents()).map(Number);
const onAir = (page) => page.getByRole("heading", { level: 2 });

async function watchedMatches(server) {
  const matches = await liveMatches(server.anonymous());
  return matches.filter(({ spectators }) => spectators > 0).map(({ id }) => id);
}

test("the wall shows a match as it is played, and leads to it", async ({ page, server }) => {
  const match = await (await server.account("Ada")).start("2048");
  await page.goto("/watch");
  await expect(tiles(page)).toContainText(["Ada"]);
  const values = (frame) => frame.state.cells.flat().filter(Boolean);
  await expect.poll(() => drawnTiles(page)).toEqual(values(match.latest));

  const moved = await moveOnce(match);
  await expect.poll(() => drawnTiles(page)).toHaveLength(3 + Number(moved.state.score > 0));
  await page.getByRole("link", { name: "Ada" }).click();
  await expect(page).toHaveURL(`/watch/${match.id}`);
  await expectBoard(page, moved.state);
  await expectTiles(page, (await moveOnce(match)).state);
});

test("the wall watches only what is in view, and nothing while its tab is hidden", async ({ page, server }) => {
  const count = 20;
  for (let started = 0; started < count; started++) await (await server.guest()).start("2048");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/watch");
  await expect(tiles(page)).toHaveCount(count);
  const ids = await tiles(page).evaluateAll((all) => all.map((tile) => tile.dataset.id));
  await expect.poll(() => watchedMatches(server)).toContain(ids[0]);
  expect(await watchedMatches(server)).not.toContain(ids.at(-1));

  await tiles(page).last().scrollIntoViewIfNeeded();
  await expect.poll(() => watchedMatches(server)).toContain(ids.at(-1));
  await expect.poll(() => watchedMatches(server)).not.toContain(ids[0]);

  await setHidden(page, true);
  await expect.poll(() => watchedMatches(server)).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 2400 });
  await setHidden(page, false);
  await expect.poll(() => watchedMatches(server)).toHaveLength(16);
});

test("the TV moves on to a better run, shows its end, and moves on again", async ({ page, server }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("/tv");
  await expect(page.getByText("Waiting for a run")).toBeVisible();
  await startPausedSnake(await server.account("Ada"));
  await expect(onAir(page)).toHaveText("Ada");

  const better = await startScoredSnake(await server.account("Bea"));
  const score = String(better.latest.state.snakes[0].score);
  await expect(page.locator(".tv-run")).toHaveText(`LiveBeaScore${score}`);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  expect((await page.getByRole("img", { name: "The Snake field" }).boundingBox()).height).toBeGreaterThan(950);

  await better.resign();
  await expect(page.locator(".tv-run")).toHaveText(`FinishedBeaScore${score}`);
  await expect(page.getByRole("region", { name: "Leaderboard" }).getByRole("listitem")).toHaveText([`1Bea${score}`]);
  await expect(onAir(page)).toHaveText("Ada");
  await link(page, "Leave the TV").click();
  await expect(tiles(page)).toContainText(["Ada"]);
});

test.describe("with a house bot", () => {
  test.use({ flags: "--house-bots 1" });

  test("the TV shows it labelled, through a restart, and lets it go when hidden", async ({ page, server, wire }) => {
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
