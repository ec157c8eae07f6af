import type { Page } from "@playwright/test";
import { sql } from "../support/database";
import { unownUploads } from "../support/releases";
import { expectAccessible } from "./support/axe";
import { bringFile, twoLevels } from "./support/files";
import { exactButton, ready } from "./support/manufactoria";
import { button, link, logIn, result, seated } from "./support/pages";
import { pressMoves } from "./support/sokoban";
import { expect, test } from "./support/test";

const custom = "?ctm=Two_Blues;Add_two_blues.;r:rbb|:bb;5;1;0;";
const collections = (page: Page) => page.getByRole("navigation", { name: "Collections" }).getByRole("link");
const mine = (page: Page) => collections(page).filter({ hasText: "Yours" });
const customLevels = (page: Page) => page.getByRole("region", { name: "Custom levels" });

async function expectFiles(page: Page, files: RegExp[]) {
  await page.goto("/games/sokoban");
  await expect(collections(page).first()).toBeVisible();
  await expect(mine(page)).toHaveText(files);
}

async function solveFirst(page: Page) {
  await link(page, "Play the first").click();
  await seated(page);
  await pressMoves(page, "R");
  await expect(result(page)).toBeVisible();
}

test("files and custom levels are on another device, and are not the next player's", async ({
  page,
  server,
  newDevice,
}) => {
  await server.account("Ada");
  await server.account("Ben");
  await logIn(page, "Ada");
  await bringFile(page, twoLevels("Cellar"));
  await solveFirst(page);
  await page.locator(".sokoban-credits a", { hasText: "Cellar" }).first().dispatchEvent("click");
  await expect(page.getByRole("heading", { name: "Cellar" })).toBeVisible();
  const address = page.url();
  await page.goto(`/${custom}`);
  await ready(page);

  await page.request.delete("/api/v1/logins/current");
  await logIn(page, "Ben");
  await expectFiles(page, []);
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("There is no such collection here");

  const other = await newDevice();
  await logIn(other, "Ada");
  await other.goto(address);
  await expect(mine(other)).toHaveText([/Cellar.*1 of 2 solved/]);
  await other.goto("/games/manufactoria");
  await expect(customLevels(other)).toContainText("Two Blues");
  await expectAccessible(other);
  await exactButton(other, "Remove").click();
  await other.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(customLevels(other)).toHaveCount(0);
});

test("a file stays as it is when the rule is changed for the next", async ({ page }) => {
  await bringFile(page, twoLevels("First"));
  await expect(page.getByRole("heading", { name: "First" })).toBeVisible();
  await page.getByLabel("Rule").selectOption("Locking");
  await page.getByLabel("Choose a file").setInputFiles(twoLevels("Second"));
  await expect(page.getByRole("heading", { name: "Second" })).toBeVisible();
  await button(page, "Also add under Classic").click();
  await expect(page.getByText("Rule: Classic.")).toBeVisible();
  await expectFiles(page, [/Second.*Classic/, /Second.*Locking/, /First.*Classic/]);
});

test("the lists that 0.1.0 kept in the browser move to their owner, and to no other", async ({ page, server }) => {
  const ada = await server.account("Ada");
  await server.account("Ben");
  const idsOf = async (game: string, file: string | Buffer) =>
    (await ada.post(`/levels?game=${game}`, file)).body.variants.map(({ id }) => id);
  const [variants, levels] = [await idsOf("sokoban", twoLevels("Cellar").buffer), await idsOf("manufactoria", custom)];
  await (await ada.start("sokoban", variants[0])).act({ kind: "paste", lurd: "R" });
  await ada.start("manufactoria", levels[0]);
  await expect.poll(() => sql(server, "SELECT count(*) FROM matches WHERE variant LIKE 'own-%'")).toBe("2");
  unownUploads(server);
  const lists = {
    "sokoban.brought": [{ id: "own-m5x", about: { title: "Cellar", rule: "classic" }, variants, skipped: [] }],
    "manufactoria.ownLevels": levels,
    "manufactoria.unfinishedLevel": { name: "Half done", tests: [{ tape: "rb", outcome: "x", output: "" }] },
  };
  await page.goto("/login");
  await page.evaluate((lists) => {
    for (const [key, value] of Object.entries(lists)) localStorage[key] = JSON.stringify(value);
  }, lists);
  const left = () => page.evaluate((keys) => keys.filter((key) => key in localStorage), Object.keys(lists));

  await logIn(page, "Ben");
  await expectFiles(page, []);
  await page.goto("/games/manufactoria/write");
  await expect(page.getByLabel("Title")).toHaveValue("");
  expect(await left()).toHaveLength(3);

  await page.request.delete("/api/v1/logins/current");
  await logIn(page, "Ada");
  await expect.poll(left).toEqual([]);
  await expectFiles(page, [/Cellar.*1 of 2 solved/]);
  await page.goto("/games/manufactoria");
  await expect(customLevels(page)).toContainText("Two Blues");
  await link(page, "Write a level").click();
  await expect(page.getByLabel("Title")).toHaveValue("Half done");
  await expect(page.getByLabel("Tape 1")).toHaveValue("rb");
});

test("what the server cannot tell the owner of is offered, and one press keeps it", async ({ page, server }) => {
  const ada = await server.account("Ada");
  await server.account("Ben");
  const { variants } = (await ada.post("/levels?game=sokoban", twoLevels("Cellar").buffer)).body;
  const [level] = (await ada.post("/levels?game=manufactoria", custom)).body.variants;
  unownUploads(server);
  await page.goto("/login");
  await page.evaluate(
    ([variants, level]) => {
      localStorage["sokoban.brought"] = JSON.stringify([{ about: { title: "Cellar" }, variants, skipped: [] }]);
      localStorage["manufactoria.ownLevels"] = JSON.stringify([level]);
      localStorage["manufactoria.unfinishedLevel"] = JSON.stringify({ name: "Half done", tests: [] });
    },
    [variants.map(({ id }) => id), level.id],
  );
  const offered = page.getByRole("region", { name: "Left in this browser" }).getByRole("listitem");

  await logIn(page, "Ben");
  await expectFiles(page, []);
  await expect(offered).toHaveText([/Cellar/]);
  await expectAccessible(page);
  await button(page, "Not mine").click();
  await page.goto("/games/manufactoria");
  await expect(offered).toHaveText([/Two Blues/, /Half done/]);
  await expectFiles(page, []);
  await expect(offered).toHaveCount(0);

  await page.request.delete("/api/v1/logins/current");
  await logIn(page, "Ada");
  await page.goto("/games/sokoban");
  await button(page, "Keep it").click();
  await expect(mine(page)).toHaveText([/Cellar/]);
  await page.goto("/games/manufactoria/write");
  await offered.filter({ hasText: "Half done" }).getByRole("button", { name: "Keep it" }).click();
  await expect(page.getByLabel("Title")).toHaveValue("Half done");
  await expect(offered).toHaveText([/Two Blues/]);
});

test("a half-written level is kept beside one begun from another, on every device", async ({
  page,
  server,
  newDevice,
}) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  await page.goto("/games/manufactoria/write");
  await page.getByLabel("Title").pressSequentially("Mine");
  await page.getByLabel("Tape 1").fill("rrb");
  await page.goto(`/${custom}`);
  await link(page, "Write a level like this").click();
  await expect(page.getByLabel("Title")).toHaveValue("Two Blues");
  await page.getByLabel("Title").fill("Three Blues");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Three Blues");
  const unfinished = (page: Page) => page.getByRole("region", { name: "Unfinished levels" }).getByRole("listitem");
  await expect(unfinished(page)).toHaveText([/Three Blues.*Saved/, /Mine.*Saved/]);
  await expectAccessible(page);

  const other = await newDevice();
  await logIn(other, "Ada");
  await other.goto("/games/manufactoria/write");
  await link(other, "Begin another").click();
  await expect(other.getByLabel("Title")).toHaveValue("");
  await link(other, "Mine").click();
  await expect(other.getByLabel("Tape 1")).toHaveValue("rrb");
  await exactButton(other, "Solve it").click();
  await ready(other);
  await other.goBack();
  await expect(other.getByLabel("Tape 1")).toHaveValue("rrb");
  await expect(unfinished(other)).toHaveText([/Three Blues/]);
});
