import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { room, solve } from "../support/sokoban";
import { expectAccessible } from "./support/axe";
import { bringFile, textFile } from "./support/files";
import { exactButton, expectDrafts, openLevel, ready, straight } from "./support/manufactoria";
import { button, link, logIn, overflow, seated } from "./support/pages";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 360, height: 740 } });

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("a Sokoban level's page shows one's place, and one's solutions go to another player by a file", async ({
  page,
  server,
  newDevice,
}) => {
  await solve(await server.account("Anna"), "locking.1", "rlrrRR");
  await solve(await server.account("Ben"), "locking.1", "rrRR");
  await page.goto("/levels/sokoban/locking.1");
  await expect(page.getByText("You have not solved this level yet.")).toBeVisible();
  await expect(region(page, "Leaderboard").getByRole("rowheader")).toHaveText([/Ben/, /Anna/]);
  await expectAccessible(page);

  await logIn(page, "Anna");
  await page.goto("/games/sokoban?collection=locking");
  await link(page, "Leaderboards of First Push").click();
  await expect(page.getByText("Solved: Moves 6 · Pushes 2")).toBeVisible();
  await expect(region(page, "Histograms").locator("[aria-current=true]")).toHaveText([/^6.*You$/, /^2.*You$/]);
  await expect(region(page, "Your solutions").getByRole("listitem")).toHaveCount(1);
  await expectAccessible(page);
  expect((await overflow(page)).x).toBe(0);
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await seated(page);
  await link(page, "Solved: 6/2").click();

  await link(page, "Export or restore all your solutions").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my solutions").click()]);
  expect(download.suggestedFilename()).toBe("sokoban-solutions.sok");
  const other = await newDevice();
  await other.goto("/games/sokoban");
  await link(other, "My solutions").click();
  await other.getByLabel("A file of your own solutions").setInputFiles(textFile(readFileSync(await download.path())));
  await expect(region(other, "What was restored")).toContainText("Restored: 1");
  await expectAccessible(other);
  await link(other, "First Push").click();
  await expect(other.getByText("Solved: Moves 6 · Pushes 2")).toBeVisible();
  await other.goBack();
  await other.reload();
  await expect(region(other, "What was restored")).toBeVisible();

  await page.goto("/levels/sokoban/own-none");
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Tickhall");
  await expect(region(page, "Leaderboard")).toHaveCount(0);
});

test("the solutions in a file of levels are restored only when the player says that they are theirs", async ({
  page,
}) => {
  await bringFile(page, textFile(Buffer.from(`${room}Title: Cellar\nSolution: drRRurD\n`)));
  await expect(page.getByText("This file also has a solution")).toBeVisible();
  expect(await (await page.request.get("/api/v1/me/solutions/export?game=sokoban")).text()).toBe("");
  await button(page, "They are mine").click();
  await expect(region(page, "What was restored").getByRole("listitem")).toHaveText([/Restored Cellar.*Unranked/]);
});

test("a code's histograms are one press from its report, and a solved level offers its best machine", async ({
  page,
  server,
}) => {
  await server.account("Anna");
  await logIn(page, "Anna");
  await openLevel(page, "accept-all", "c10:5f3;");
  await expectDrafts(page, "accept-all", ["Draft 1 c10:5f3;"]);
  await page.goto("/games/manufactoria/codes");
  await page.getByLabel("Or a file").setInputFiles(textFile(Buffer.from(`\uFEFF?lvl=1&code=${straight}`, "utf16le")));
  await link(page, "Histograms").click();
  await expect(region(page, "Histograms").locator("[aria-current=true]")).toHaveText([/^3.*This code/, /^32,764/]);
  await page.goBack();
  await exactButton(page, "Submit").click();
  await expect(page.getByText("Submitted")).toBeVisible();

  await page.goto("/games/manufactoria");
  await link(page, "Leaderboards of Straight Through").click();
  await expect(link(page, "Open my best machine")).toHaveAttribute("href", `/play/manufactoria/accept-all#${straight}`);
  await expectAccessible(page);
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await ready(page);
  await expect(link(page, "Solved: Parts 3 · Time 32,764")).toBeVisible();
  await button(page, "Open my best machine").click();
  await expectDrafts(page, "accept-all", ["Draft 1 c10:5f3;", `Solution ${straight}`]);
});
