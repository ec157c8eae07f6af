import { finish2048 } from "../support/play";
import { expectBoard, pressRound, scoreSomething } from "./support/2048";
import { button, link, logIn, play, standings, submitCredentials } from "./support/pages";
import { expect, test } from "./support/test";

test("a guest makes an account, and goes on with their match on another device", { tag: ["@touch", "@lag"] }, async ({
  page,
  wire,
  newDevice,
}) => {
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  await page.getByRole("link", { name: "Account" }).click();
  await submitCredentials(page, "Ada");
  await expect(page.getByRole("code")).toHaveText(/\S{16}/);
  await button(page, "I have saved it").click();
  await expect(page.getByRole("heading", { name: "Ada" })).toBeVisible();
  await expect(page.getByRole("code")).toBeHidden();

  const phone = await newDevice();
  await logIn(phone, "Ada");
  await play(phone, "2048");
  await expectBoard(phone, state);
});

test("a guest who logs in plays as the account from then on", async ({ page, wire, server }) => {
  await server.account("Ada");
  await play(page, "2048");
  await page.getByRole("link", { name: "Account" }).click();
  await link(page, "Returning").click();
  await submitCredentials(page, "Ada");
  await link(page, "Pick a game").click();
  await link(page, "Play 2048").click();
  await expect.poll(() => wire.received.findLast(({ type }) => type === "joined").players[0].name).toBe("Ada");
});

test("logging out stops another tab from playing, and that tab says why", { tag: "@lag" }, async ({
  page,
  wire,
  context,
  server,
}) => {
  await server.account("Ada");
  const other = await context.newPage();
  await logIn(other, "Ada");
  await play(page, "2048");
  await button(other, "Log out").click();

  await expect(page.getByRole("alert")).toContainText("You were logged out");
  await pressRound(page);
  await expect(page.getByRole("table", { name: "Board" })).toHaveCount(0);
  expect(wire.actions).toEqual([]);
  await expect(page.getByRole("banner").getByRole("link", { name: "Log in" })).toBeVisible();
  await expect(button(other, "Log in")).toBeVisible();
});

test("a refused form says why and keeps what was typed", async ({ page, server }) => {
  await server.account("Anna");
  await page.goto("/account");
  for (const [name, password, reason] of [
    ["Аnna", "long enough", "looks just like it, is taken"],
    ["A", "long enough", "2 to 24 characters"],
    ["Bea", "short", "8 to 256 characters"],
  ]) {
    await submitCredentials(page, name, password);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page.getByLabel("Name")).toHaveValue(name);
  }
  await link(page, "Returning").click();
  await submitCredentials(page, "Anna", "not her password");
  await expect(page.getByRole("alert")).toContainText("do not match");
});

test("a name that looks like markup stays text on every page", async ({ page, server }) => {
  const name = "<b>Ada</b> &amp; <i>";
  const ada = await server.account(name);
  await finish2048(ada, 0);
  const match = await ada.start("2048");
  await logIn(page, name);

  for (const path of ["/", "/watch", `/watch/${match.id}`, "/account", "/leaderboards/2048/classic"]) {
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(name);
    await expect(page.locator("b, i")).toHaveCount(0);
  }
  await expect(standings(page)).toContainText([name]);
});
