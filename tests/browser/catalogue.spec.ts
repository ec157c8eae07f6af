import { makeAdmin } from "../support/admins";
import { sql } from "../support/database";
import { publishedLevelsSql } from "../support/published-levels.mjs";
import { expectAccessible } from "./support/axe";
import { exactButton, importCode, ready, solved, straight } from "./support/manufactoria";
import { button, link, logIn, overflow, result, seated } from "./support/pages";
import { expectCounts, pressMoves } from "./support/sokoban";
import { draw } from "./support/sokoban-editor";
import { expect, test } from "./support/test";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const cards = (page) => page.locator(".catalogue-card");

async function publishAs(page, title: string, note = "") {
  const dialog = page.getByRole("dialog", { name: "Publish this level" });
  await dialog.getByLabel("Title").fill(title);
  await dialog.getByLabel("Note").fill(note);
  await dialog.getByLabel("This level is my own to share.").check();
  await dialog.getByRole("button", { name: "Publish" }).dblclick();
  return dialog;
}

test("a Sokoban level is drawn, published, found, solved and liked on a phone, reported and taken down", async ({
  page,
  server,
  newDevice,
}) => {
  sql(server, publishedLevelsSql(30));
  const title = "<i>Crème</i> 箱";
  const anna = await server.account("Anna");
  await server.account("Ben");
  await makeAdmin(server, "Mira");
  await logIn(page, "Anna");
  await page.goto("/games/sokoban/edit");
  await draw(page, "Wall", [2, 3], [5, 3]);
  await draw(page, "Player", [2, 2]);
  await draw(page, "Box", [3, 2]);
  await draw(page, "Goal", [4, 2]);
  await exactButton(page, "Test play").click();
  await expectCounts(page, 0, 0);
  await pressMoves(page, "R");
  await exactButton(page, "Publish").click();
  const dialog = await publishAs(page, "Fuck");
  await expect(dialog.getByRole("alert")).toContainText("The title cannot be used.");
  await expectAccessible(page);
  await publishAs(page, title, "One <b>push</b>.");
  await expect(cards(page)).toHaveText([/<i>Crème<\/i> 箱By Anna.*One <b>push<\/b>\./]);
  const { collections } = await anna.read("/games/sokoban/collections");
  expect(collections.filter(({ own }) => own)).toMatchObject([{ about: { title }, solved: 1 }]);

  const ben = await newDevice(phone);
  await logIn(ben, "Ben");
  await ben.goto("/games/sokoban");
  await link(ben, "Players' levels").tap();
  await expect(cards(ben)).toHaveCount(24);
  await expectAccessible(ben);
  expect((await overflow(ben)).x).toBe(0);
  await link(ben, "Next page").tap();
  await expect(cards(ben)).toHaveCount(7);
  await ben.getByRole("searchbox").fill("creme");
  await exactButton(ben, "Search").tap();
  await link(ben, "Popular").tap();
  await ben.reload();
  await expect(cards(ben)).toHaveCount(1);
  await link(ben, title).tap();
  await expect(ben.getByRole("heading", { level: 1 })).toHaveText(title);
  await ben.getByRole("main").getByRole("link", { name: "Play", exact: true }).tap();
  await seated(ben);
  await expect(ben.getByRole("heading", { level: 1 })).toContainText(title);
  await pressMoves(ben, "R");
  await result(ben).getByRole("button", { name: "Like" }).tap();
  await expect(exactButton(ben, "Like")).toHaveAttribute("aria-pressed", "true");
  await exactButton(ben, "Level").tap();
  await ben.getByRole("dialog").getByRole("button", { name: "Report" }).tap();
  await exactButton(ben, "Send the report").tap();
  await exactButton(ben, "Done").tap();
  await expectAccessible(ben);
  await ben.goBack();
  await ben.goBack();
  await expect(ben.getByRole("searchbox")).toHaveValue("creme");
  await expect(cards(ben)).toHaveText([/Solved by 2 of 2 1 like/]);

  const mira = await newDevice(phone);
  await logIn(mira, "Mira");
  await mira.goto("/admin/reports");
  await expect(exactButton(mira, "Take down and ban")).toBeVisible();
  await link(mira, title).tap();
  await exactButton(mira, "Take down").tap();
  await mira.getByRole("dialog", { name: "Take this level down?" }).getByRole("button", { name: "Take down" }).tap();
  await expect(exactButton(mira, "Take down")).toHaveCount(0);
  await ben.reload();
  await expect(ben.getByText("No level found")).toBeVisible();
  await mira.goto("/admin/levels");
  await expect(link(mira, title)).toBeVisible();
  await expectAccessible(mira);
  await exactButton(mira, "Restore").tap();
  await expect(mira.getByText("None has been taken down.")).toBeVisible();
  await mira.goto(`/admin/players/${anna.player.id}`);
  await expect(mira.locator(".admin-rows strong")).toHaveText(["Level restored", "Level taken down"]);
});

test("a Manufactoria level is published from its verdict, offered for a tournament, and withdrawn", async ({
  page,
  server,
}) => {
  await server.account("Anna");
  await logIn(page, "Anna");
  await page.goto("/?ctm=Door;Accept_all.;b:*|rr:*;5;1;0;");
  await ready(page);
  await expect(page.getByText("Solve this level, and you can publish it.")).toBeVisible();
  await importCode(page, straight);
  await button(page, "Submit").click();
  await solved(page).getByRole("button", { name: "Publish" }).click();
  await expect(page.getByLabel("Title")).toHaveValue("Door");
  await publishAs(page, "Open door");
  await link(page, "See it in the catalogue").click();
  await expect(cards(page).locator(".mf-token")).toHaveCount(3);
  await expectAccessible(page);

  await cards(page).getByRole("link", { name: "Open door" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Open door");

  await page.goto("/tournaments/new");
  await page.locator("label", { hasText: "Manufactoria" }).click();
  await page.getByText("Players' levels").click();
  await page.getByRole("searchbox").fill("open");
  await page.getByRole("checkbox", { name: "Open door" }).check();
  await expect(exactButton(page, "Drop Open door")).toBeVisible();
  await page.goto("/games/manufactoria/catalogue");

  await cards(page).getByRole("link", { name: "Open door" }).click();
  await exactButton(page, "Withdraw").click();
  await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
  await expect(exactButton(page, "Publish")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("No levels yet")).toBeVisible();
});
