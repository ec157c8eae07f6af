import type { Page } from "@playwright/test";
import { bringFile, twoLevels } from "./support/files";
import { ready } from "./support/manufactoria";
import { button, link, logIn, play, result, seated, submitCredentials } from "./support/pages";
import { expect, test } from "./support/test";

async function logOut(tab: Page) {
  await tab.goto("/account");
  await button(tab, "Log out").click();
  await expect(button(tab, "Make an account")).toBeVisible();
}

async function changeLogin(page: Page, name: string) {
  const other = await page.context().newPage();
  await logOut(other);
  await logIn(other, name);
  await other.close();
  await expect(page.getByRole("alert")).toHaveText(`This browser is now logged in as ${name}.`);
}

test.beforeEach(async ({ page, server }) => {
  await server.account("Ada");
  await server.account("Ben");
  await logIn(page, "Ada");
});

test("Continue leads to a player's own level only for that player", async ({ page, server }) => {
  await page.goto("/?ctm=Two_Blues;Add_two_blues.;r:rbb|:bb;5;1;0;");
  await ready(page);
  const own = page.url();
  await changeLogin(page, "Ben");
  await changeLogin(page, "Ada");
  await button(page, "Continue").click();
  await ready(page);
  await expect(page).toHaveURL(own);

  await changeLogin(page, "Ben");
  await button(page, "Continue").click();
  await expect(page).toHaveURL("/games/manufactoria");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("Two Blues", { exact: true })).toHaveCount(0);
  expect((await (await server.login("Ben")).read("/games/manufactoria/collections")).collections).toEqual([]);
});

test("one who logs in from the tab that waits is not led to the last player's result", async ({ page, context }) => {
  await play(page, "2048");
  await button(page, "End match").click();
  await expect(page).toHaveURL(/result=/);
  await logOut(await context.newPage());
  await page.getByRole("main").getByRole("link", { name: "Log in" }).click();
  await submitCredentials(page, "Ben");
  await seated(page);
  await expect(page).toHaveURL("/play/2048/classic");
});

test("the result of a private level offers Play again only to its player", async ({ page, newDevice }) => {
  await bringFile(page, twoLevels("Cellar"));
  await link(page, "Play the first").click();
  await seated(page);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/result=/);
  await page.reload();
  await expect(button(page, "Play again")).toBeVisible();

  const stranger = await newDevice();
  await stranger.goto(page.url());
  await expect(result(stranger)).toContainText("Ada");
  await expect(button(stranger, "Play again")).toHaveCount(0);
});
