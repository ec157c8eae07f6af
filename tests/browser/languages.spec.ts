import type { Page } from "@playwright/test";
import { expectBoard, scoreSomething } from "./support/2048";
import { cell, drag, openLevel, ready } from "./support/manufactoria";
import { button, play, seated } from "./support/pages";
import { expect, test } from "./support/test";
import { lobbySeats, openLobby } from "./support/together";

const expectLanguage = (page: Page, tag: string) => expect(page.locator("html")).toHaveAttribute("lang", tag);

const downloads = (page: Page) =>
  page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.toJSON()),
  );

for (const [languages, tag, games] of [
  [["zh-CN", "en"], "zh-Hans", "贪吃蛇"],
  [["fr", "zh-TW", "en"], "zh-Hans", "贪吃蛇"],
  [["en-GB", "zh-CN"], "en", "Snake"],
  [["fr"], "en", "Snake"],
] as const) {
  test(`a browser that asks for ${languages.join(", ")} gets ${tag}`, async ({ page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.goto("/");
    await expect(page.getByRole("main")).toContainText(games);
    await expectLanguage(page, tag);
  });
}

test("the choice is remembered, and a match goes on through it", async ({ page, context, wire }) => {
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  await button(page, "中文").click();
  await expect(page.getByRole("table", { name: "棋盘" })).toBeAttached();

  const tab = await context.newPage();
  await tab.goto("/together");
  await expectLanguage(tab, "zh-Hans");
  await tab.close();

  await button(page, "English").click();
  await seated(page);
  await expectLanguage(page, "en");
  await expectBoard(page, state);
});

test("switching keeps a seat in a lobby, a Snake run and an unsaved machine", async ({ page, wire }) => {
  await openLobby(page, "2048", "classic", 3);
  await button(page, "Add a bot").click();
  await expect(lobbySeats(page).nth(1)).toContainText("bot");
  await button(page, "中文").click();
  await expect(page.getByRole("list", { name: "座位" }).getByRole("listitem")).toHaveText([/你/, /机器人/, /空位/]);
  await button(page, "English").click();
  await expectLanguage(page, "en");
  await expect(lobbySeats(page).first()).toContainText("Host");

  await play(page, "snake");
  await button(page, "中文").dispatchEvent("click");
  await expect(page.getByRole("main")).toContainText("已暂停");
  expect(new Set(wire.frames.filter(({ state }) => state.snakes).map(({ match }) => match)).size).toBe(1);

  await openLevel(page, "accept-all");
  await page.route("**/me/drafts/**", (route) =>
    route.request().method() === "GET" ? route.continue() : route.abort(),
  );
  await drag(page, "12:6", "12:8");
  await button(page, "English").click();
  await expectLanguage(page, "en");
  await ready(page);
  await expect(cell(page, "12:7")).toHaveAccessibleName(/Conveyor/);
});

test("an English reader downloads no translation", async ({ page }) => {
  await openLevel(page, "accept-all");
  const scripts = (await downloads(page)).filter(({ name }) => name.endsWith(".js"));
  const code = (await Promise.all(scripts.map(async ({ name }) => (await page.request.get(name)).text()))).join("");
  expect(code).toContain("Conveyor");
  expect(code.match(/\p{Script=Han}+/gu)).toEqual(["中文"]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the home page and a first match from it cost under 100 KiB together", async ({ page, wire }) => {
    wire.freezeAfterFirstFrame();
    await page.goto("/");
    await expect(page.locator(".demo")).toHaveCount(5);
    await page.getByRole("link", { name: "玩贪吃蛇" }).click();
    await expect(page.getByRole("region", { name: "操作说明", includeHidden: true })).toBeAttached();
    const kibibytes = (await downloads(page)).reduce((bytes, { transferSize }) => bytes + transferSize, 0) / 1024;
    console.log(`The home page and a first match cost ${kibibytes.toFixed(1)} KiB in Chinese.`);
    expect(kibibytes).toBeLessThan(100);
  });

  test("a level's title is translated on a page that was opened first", async ({ page }) => {
    await page.goto("/play/sokoban/locking.2");
    await expect(page).toHaveTitle(/转个弯/);
  });

  test("the page is in English if its translation cannot be fetched", async ({ page }) => {
    await page.route("**/assets/first-*.js", (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("main")).toContainText("Snake");
    await expectLanguage(page, "en");
  });
});
