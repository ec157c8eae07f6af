import { password } from "../support/server";
import { expectBoard, scoreSomething } from "./support/2048";
import { cell, openLevel, straight } from "./support/manufactoria";
import { button, link, logIn, play, submitCredentials } from "./support/pages";
import { expect, test } from "./support/test";
import { logInAs } from "./support/together";

test("an open editor is put away when somebody else logs in", async ({ page, context, server, site }) => {
  const [ada, ben] = [await server.account("Ada"), await server.account("Ben")];
  await logInAs(page, ada, site);
  await openLevel(page, "no-red", straight);
  const other = await context.newPage();
  await other.goto("/account");
  await button(other, "Log out").click();
  await expect(button(other, "Make an account")).toBeVisible();
  await logIn(other, "Ben");

  await expect(page.getByRole("alert")).toHaveText("This browser is now logged in as Ben.");
  await expect(page.locator(".mf-workshop")).toHaveCount(0);
  await button(page, "Continue").click();
  await expect(page.locator(".mf-workshop")).toHaveAttribute("data-ready", "true");
  await expect(cell(page, "12:6")).toHaveAccessibleName(/bare floor/);
  expect((await ben.read("/me/drafts/manufactoria/no-red")).drafts).toEqual([]);
});

for (const change of ["Change name", "Download my data"]) {
  test(`${change} on a page that missed a new login touches nobody`, async ({ page, server, site }) => {
    const [ada, ben] = [await server.account("Ada"), await server.account("Ben")];
    await logInAs(page, ada, site);
    await page.goto("/account");
    await expect(page.getByRole("heading", { name: "Ada" })).toBeVisible();
    await expect(button(page, "Change name")).toBeVisible();
    await logInAs(page, ben, site);

    const answer = page.waitForResponse(/\/me\/(name|export)/);
    await button(page, change).click();
    if (change === "Change name") {
      await page.getByLabel("Name", { exact: true }).fill("Ada L");
      await button(page, "Save").click();
    }
    expect((await answer).status()).toBe(409);
    await expect(page.getByRole("heading", { name: "Ben" })).toBeVisible();
    for (const client of [ada, ben]) expect((await client.read("/me")).player).toEqual(client.player);
  });
}

test("somebody who logs in can leave the guest's match, and be logged out with the browser", async ({
  page,
  wire,
  context,
  server,
}) => {
  await server.account("Ada");
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  await page.goto("/login");
  await page.getByRole("checkbox", { name: /^Bring the results of Guest \d+$/ }).uncheck();
  await page.getByRole("checkbox", { name: "Stay logged in" }).uncheck();
  await submitCredentials(page, "Ada");
  await expect(page.getByRole("heading", { name: "Ada" })).toBeVisible();
  expect((await (await server.login("Ada")).read("/me/matches")).matches).toEqual([]);

  const lasting = (await context.cookies()).filter(({ expires }) => expires > 0);
  await context.clearCookies();
  await context.addCookies(lasting);
  await play(page, "2048");
  await expectBoard(page, state);
});

test("a new recovery code is shown for the password, and not to the next player", async ({ page, context, server }) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  await button(page, "New recovery code").click();
  await page.getByLabel("Password").fill(password);
  await button(page, "Make the code").click();
  const recovery_code = await page.getByRole("code").innerText();

  const other = await context.newPage();
  await other.goto("/account");
  await button(other, "Log out").click();
  await expect(page.getByRole("code")).toHaveCount(0);
  await server.anonymous().enter("/recoveries", { name: "Ada", recovery_code, new_password: password });
});

test("one who makes an account or logs in from the daily is led back to it", async ({ page, newDevice }) => {
  await page.goto("/play/2048/daily");
  await link(page, "Make an account").click();
  await submitCredentials(page, "Ada");
  await button(page, "I have saved it").click();
  await expect(button(page, "Start my one try")).toBeVisible();

  const phone = await newDevice();
  await phone.goto("/play/2048/daily");
  await link(phone, "Make an account").click();
  await link(phone, "Returning").click();
  await submitCredentials(phone, "Ada");
  await expect(button(phone, "Start my one try")).toBeVisible();
});
