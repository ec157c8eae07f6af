import { password } from "../support/server";
import { cell, draftButton, exactButton, expectDrafts, openLevel, pressKeys, ready } from "./support/manufactoria";
import { link, logIn } from "./support/pages";
import { expect, test } from "./support/test";

const level = "accept-all";
const conveyor = /Conveyor/;

test("named drafts save themselves and follow the player to another device", async ({ page, server, newDevice }) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  await openLevel(page, level);
  await cell(page, "10:5").click();
  await draftButton(page).click();
  await page.getByLabel("Name of this draft").fill("<b>Corner</b>");
  await exactButton(page, "New draft").click();
  await cell(page, "14:9").click();
  await expectDrafts(page, level, ["<b>Corner</b> c10:5f3;", "Draft 2 c14:9f3;"]);

  const other = await newDevice();
  await logIn(other, "Ada");
  await openLevel(other, level);
  await draftButton(other).click();
  await other.getByRole("list", { name: "Drafts" }).getByRole("button", { name: "<b>Corner</b>" }).click();
  await expect(cell(other, "10:5")).toHaveAccessibleName(conveyor);
  await expect(cell(other, "14:9")).not.toHaveAccessibleName(conveyor);
});

test("two tabs that change one draft keep both versions, and say so", { tag: "@lag" }, async ({ page, context }) => {
  await openLevel(page, level, "c12:6f3;");
  await expectDrafts(page, level, ["Draft 1 c12:6f3;"]);
  const second = await context.newPage();
  await openLevel(second, level);

  // The first tab is cut off, so that it cannot learn of the other's change before it makes its own.
  await page.route("**/me/drafts/**", (route) => route.abort());
  await cell(page, "10:5").click();
  await expect(draftButton(page)).toContainText("Kept on this device");
  await cell(second, "14:9").click();
  await expectDrafts(page, level, ["Draft 1 c12:6f3;c14:9f3;"]);
  await page.unrouteAll();

  await expect(page.getByText("Both are kept: yours is now “Draft 1 (copy)”")).toBeVisible();
  await expectDrafts(page, level, ["Draft 1 (copy) c10:5f3;c12:6f3;", "Draft 1 c12:6f3;c14:9f3;"]);
  await exactButton(page, "Play here").click();
  await ready(page);
  await expect(cell(page, "10:5")).toHaveAccessibleName(conveyor);
});

test("an edit is not lost by leaving at once, nor by closing the tab while the server is away", {
  tag: "@lag",
}, async ({ page, context, server }) => {
  await openLevel(page, level);
  await pressKeys(page, "Enter");
  await page.reload();
  await expect(cell(page, "12:6")).toHaveAccessibleName(conveyor);
  await expectDrafts(page, level, ["Draft 1 c12:6f3;"]);

  await server.stop();
  await pressKeys(page, "s Enter");
  await expect(draftButton(page)).toContainText("Kept on this device");
  await page.close();
  await server.start();
  const later = await context.newPage();
  await openLevel(later, level);
  await expectDrafts(later, level, ["Draft 1 c12:6f3;c12:7f3;"]);
});

test("a save whose answer is lost is not taken for another tab's", { tag: "@lag" }, async ({ page }) => {
  await openLevel(page, level);
  await page.route("**/me/drafts/*/*/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await pressKeys(page, "Enter");
  await expectDrafts(page, level, ["Draft 1 c12:6f3;"]);
  await pressKeys(page, "s Enter");
  await expectDrafts(page, level, ["Draft 1 c12:6f3;c12:7f3;"]);
  await expect(draftButton(page)).toContainText("Saved");
});

test("a draft too many holds up no other, and is saved once there is room", async ({ page }) => {
  await openLevel(page, level);
  const names = Array.from({ length: 49 }, (_, index) => `Old ${index}`);
  for (const [index, name] of [...names, "Spare"].entries()) {
    await page.request.put(`/api/v1/me/drafts/manufactoria/${level}/${index}`, {
      data: { name, code: "", revision: 0 },
    });
  }
  await openLevel(page, level);
  await draftButton(page).click();
  await exactButton(page, "New draft").click();
  await expect(draftButton(page)).toContainText("Kept on this device");

  await draftButton(page).click();
  await page.getByRole("list", { name: "Drafts" }).getByRole("button", { name: "Spare" }).click();
  await cell(page, "10:5").click();
  const old = names.map((name) => `${name} `).sort();
  await expectDrafts(page, level, [...old, "Spare c10:5f3;"]);

  await draftButton(page).click();
  await exactButton(page, "Delete").click();
  await page
    .getByRole("dialog", { name: /Delete “Spare”/ })
    .getByRole("button", { name: "Delete" })
    .click();
  await expectDrafts(page, level, ["Draft 51 ", ...old]);
});

test("edits that a closed tab could not save come back when another tab opens the level", async ({ page, context }) => {
  await openLevel(page, level, "c12:6f3;");
  await expectDrafts(page, level, ["Draft 1 c12:6f3;"]);
  await link(page, "All levels").first().click();
  const second = await context.newPage();
  await openLevel(second, level);
  await context.setOffline(true);
  await cell(second, "14:9").click();
  await expect(draftButton(second)).toContainText("Kept on this device");
  // The request that a closing tab sends would escape the emulation.
  await second.evaluate(() => {
    window.fetch = () => Promise.reject();
  });
  await second.close();
  await context.setOffline(false);
  await expectDrafts(page, level, ["Draft 1 c12:6f3;"]);

  await page.goBack();
  await expect(cell(page, "14:9")).toHaveAccessibleName(conveyor);
  await expectDrafts(page, level, ["Draft 1 c12:6f3;c14:9f3;"]);
});

test("an edit in a tab whose player has logged out waits for them", async ({ page, context, server }) => {
  await server.account("Ada");
  const ben = await server.account("Ben");
  await logIn(page, "Ada");
  await openLevel(page, level);
  // The tab has not heard of this change, as when it was asleep.
  await page.request.post("/api/v1/logins", { data: { name: "Ben", password } });
  await cell(page, "10:5").click();
  await expect(page.getByRole("banner")).toContainText("Ben");
  expect((await ben.read(`/me/drafts/manufactoria/${level}`)).drafts).toEqual([]);

  await page.request.delete("/api/v1/logins/current");
  await logIn(await context.newPage(), "Ada");
  await expectDrafts(page, level, ["Draft 1 c10:5f3;"]);
  expect((await ben.read(`/me/drafts/manufactoria/${level}`)).drafts).toEqual([]);
});
