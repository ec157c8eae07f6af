import type { Page } from "@playwright/test";
import { finish2048 } from "../support/play";
import { button, link, seated, standings } from "./support/pages";
import { expect, test } from "./support/test";

const countGames = async (server) => (await server.anonymous().read("/games")).games.length;
const pictures = (page: Page) => page.locator(".doorway .arch").evaluateAll((all) => all.map((one) => one.innerHTML));

/** How many of the pictures change while the page's clock runs on for a second. */
async function moving(page: Page) {
  const before = await pictures(page);
  await page.clock.runFor(1000);
  return (await pictures(page)).filter((picture, index) => picture !== before[index]).length;
}

test("every game's doorway moves on an empty server, unless paused or motion is reduced", async ({ page, server }) => {
  const games = await countGames(server);
  await page.clock.install();
  await page.goto("/");
  await expect(page.locator(".demo")).toHaveCount(games);
  await expect.poll(() => moving(page)).toBe(games);
  await button(page, "Pause motion").click();
  await expect.poll(() => moving(page)).toBe(0);
  await button(page, "Resume motion").click();
  await expect.poll(() => moving(page)).toBe(games);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => moving(page)).toBe(0);
});

test("a paused leaderboard holds still until it is resumed", async ({ page, server, wire }) => {
  await finish2048(await server.account("Ada"), 4);
  await page.goto("/leaderboards/2048/classic");
  await expect(standings(page)).toHaveCount(1);
  await expect.poll(() => wire.received.some(({ type }) => type === "topic")).toBe(true);
  await button(page, "Pause updates").click();
  await expect.poll(() => wire.sent.some(({ type }) => type === "unsubscribe")).toBe(true);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const other = await server.anonymous().connect();
  other.send({ type: "subscribe", topic: wire.sent.find(({ type }) => type === "subscribe").topic });
  await finish2048(await server.account("Bea"), 4);
  await other.next("topic", ({ body }) => body?.entries.length === 2);
  // A request that the news set off would come before this one.
  await page.evaluate(() => fetch("/healthz").then(({ ok }) => ok));
  expect(asked.filter((path) => path.includes("leaderboards"))).toEqual([]);
  await expect(standings(page)).toHaveCount(1);
  await button(page, "Resume updates").click();
  await expect(standings(page)).toHaveCount(2);
});

test("every part of the hall is within two clicks of the home page", async ({ page }) => {
  const ofLevels = (game: string, ...own: string[]) => [
    `/standings/${game}`,
    ...["catalogue", "solutions", ...own].map((name) => `/games/${game}/${name}`),
  ];
  const ways = {
    "/together": ["/together/2048", "/together/snake/arena"],
    "/daily": ["/play/snake/daily"],
    "/watch": ["/tv"],
    "/leaderboards": ["/ratings/snake", "/standings/hanoi", "/ranking"],
    "/login": ["/account"],
    "/tournaments": ["/tournaments/new"],
    "/games/snake": ["/play/snake/maze"],
    "/games/sokoban": [...ofLevels("sokoban", "edit", "bring"), "/play/sokoban/", "/levels/sokoban/"],
    "/games/manufactoria": [...ofLevels("manufactoria", "write", "codes"), "/play/manufactoria/"],
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  for (const [first, seconds] of Object.entries(ways)) {
    await page.locator(`a[href="${first}"]`).first().press("Enter");
    for (const second of seconds) await expect(page.locator(`a[href^="${second}"]`).first(), second).toBeVisible();
    await page.goBack();
  }
});

test("a double click on the way to the groups selects nothing there", async ({ page }) => {
  await page.goto("/");
  await link(page, "Groups").click();
  const lead = page.getByText("A class, a club or a team");
  await lead.hover({ position: { x: 30, y: 10 } });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await lead.dblclick({ position: { x: 30, y: 10 } });
  expect(await page.evaluate(() => String(getSelection()))).toContain("class");
});

test("the site can be added to a home screen", async ({ page, context }) => {
  await page.goto("/");
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const measured = await page.evaluate(async (src) => {
      const icon = Object.assign(new Image(), { src });
      await icon.decode();
      return `${icon.width}x${icon.height}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
});

test("the home page and a first match from it cost under 100 KiB together", async ({ page, server, wire }) => {
  const games = await countGames(server);
  wire.freezeAfterFirstFrame();
  await page.goto("/");
  await expect(page.locator(".demo")).toHaveCount(games);
  await link(page, "Play Snake").click();
  await seated(page);
  const loaded = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.toJSON()),
  );
  expect(loaded.reduce((bytes, { transferSize }) => bytes + transferSize, 0)).toBeLessThan(100 * 1024);
});
