import { readFile } from "node:fs/promises";
import { finish2048 } from "../support/play";
import { password } from "../support/server";
import { expectBoard, scoreSomething } from "./support/2048";
import { button, link, logIn, play, submitCredentials } from "./support/pages";
import { expect, test } from "./support/test";

const dialog = (page) => page.getByRole("dialog");

test("an account changes its name and its password", async ({ page, server }) => {
  const [ada] = [await server.account("Ada"), await server.account("Bea")];
  await logIn(page, "Ada");
  await button(page, "Change name").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ada");
  for (const name of ["bea", "Ada L"]) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await button(page, "Save").click();
    if (name === "bea") await expect(dialog(page).getByRole("alert")).toContainText("is taken");
  }
  await expect(page.getByRole("heading", { name: "Ada L" })).toBeVisible();
  await expect(button(page, "Change name")).toBeFocused();

  await button(page, "Change password").click();
  await page.getByLabel("Current password").fill("not her password");
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("not your password");
  await page.getByLabel("Current password").fill(password);
  await button(page, "Save").click();
  await expect(page.getByRole("status")).toHaveText("Your password is changed.");
  expect((await ada.get("/me")).status).toBe(401);
  await server.anonymous().enter("/logins", { name: "Ada L", password: "a new password" });
});

test("a forgotten password is replaced with the recovery code", async ({ page, server }) => {
  const { recovery_code } = (await server.anonymous().post("/accounts", { name: "Ada", password })).body;
  await page.goto("/login");
  await button(page, "Forgot your password?").click();
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Recovery code").fill("wrong");
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Set the password").click();
  await expect(page.getByRole("alert")).toContainText("recovery code do not match");
  await page.getByLabel("Recovery code").fill(recovery_code);
  await button(page, "Set the password").click();
  await expect(page.getByRole("code")).toHaveText(/\S{16}/);
  await expect(page.getByRole("code")).not.toHaveText(recovery_code);
  await button(page, "I have saved it").click();
  await expect(page.getByRole("heading", { name: "Ada" })).toBeVisible();
});

test("ending all logins stops a match on another device", async ({ page, server, newDevice }) => {
  await server.account("Ada");
  const phone = await newDevice();
  await logIn(phone, "Ada");
  await play(phone, "2048");
  await logIn(page, "Ada");
  await button(page, "End all logins").click();
  await button(dialog(page), "End all logins").click();
  await expect(phone.getByRole("alert")).toContainText("You were logged out");
  await expect(button(page, "Log in")).toBeVisible();
});

test("an account downloads its data, and is deleted with its password", async ({ page, server }) => {
  const ada = await server.account("Ada");
  const { match } = await finish2048(ada, 0);
  const change = (opponent: string) => ({ match, opponent, points: 1, given_back: false });
  const like = { game: "sokoban", variant: "own-1" };
  // The server makes a second part only after thousands of rows.
  await page.route(/\/me\/export/, async (route) => {
    const later = route.request().url().endsWith("?cursor=later");
    const json = later
      ? { results: [], rating_changes: [change("cleo")], likes: [like], next: null }
      : { ...(await ada.read("/me/export")), rating_changes: [change("ben")], next: "later" };
    await route.fulfill({ json });
  });
  await logIn(page, "Ada");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  const data = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(data).toMatchObject({ profile: { player: ada.player }, results: [{ match }] });
  expect(data).toMatchObject({ rating_changes: [change("ben"), change("cleo")], likes: [like] });

  await button(page, "Delete account").click();
  await page.getByLabel("Password").fill(password);
  await button(page, "Delete for good").click();
  await expect(button(page, "Log in")).toBeVisible();
  await submitCredentials(page, "Ada");
  await expect(page.getByRole("alert")).toContainText("do not match");
});

test("a guest who logs in goes on with their match", async ({ page, wire, server }) => {
  await server.account("Ada");
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  await page.getByRole("link", { name: "Account" }).click();
  await link(page, "Returning").click();
  await submitCredentials(page, "Ada");
  await link(page, "Pick a game").click();
  await link(page, "Play 2048").click();
  await expectBoard(page, state);
});
