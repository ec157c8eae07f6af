import { moveOnce } from "../support/play";
import { expectBoard, expectTiles } from "./support/2048";
import { watchedMatches } from "./support/runs";
import { setHidden } from "./support/tab";
import { expect, test } from "./support/test";

const tiles = (page) => page.getByRole("list", { name: "Live matches" }).locator("> li");
const drawnTiles = async (page) => (await page.locator(".live-grid .tile").allTextContents()).map(Number);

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
