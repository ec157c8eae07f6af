import type { Page } from "@playwright/test";
import { command, firstAdminLink } from "../support/admins";
import { sql } from "../support/database";
import { inviteFromShell } from "../support/door";
import { password } from "../support/server";
import { expectAccessible } from "./support/axe";
import { startOidcProvider } from "./support/oidc-provider";
import { test as base, expect } from "./support/test";

const test = base.extend<{ moreFlags: string; provider: Awaited<ReturnType<typeof startOidcProvider>> }>({
  moreFlags: ["", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  provider: async ({}, use) => {
    const provider = await startOidcProvider();
    await use(provider);
    provider.close();
  },
  flags: ({ provider, moreFlags }, use) => use(`${provider.flags} --oidc-name Campus ${moreFlags}`),
});

test.use({ viewport: { width: 360, height: 740 } });
test.beforeEach(({ provider, site }) => provider.register(site));

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { level: 1, name });
const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();

async function signIn(page: Page, user: string) {
  await page.getByLabel("User").fill(user);
  await button(page, "Sign in").click();
}

test("a guest signs in and goes on, and the account sets a password, unlinks and links again", async ({ page }) => {
  const { player: guest } = await (await page.request.post("/api/v1/guests")).json();
  await page.goto("/login?next=/ranking");
  await button(page, "Log in with Campus").waitFor();
  await expectAccessible(page);
  await button(page, "Log in with Campus").dblclick();
  await button(page, "Refuse").click();
  await expect(page.getByRole("alert")).toContainText("The provider did not let you in.");
  await expectAccessible(page);

  await page.goto("/login?next=/ranking");
  await button(page, "Log in with Campus").click();
  await signIn(page, "anna");
  await expect(page).toHaveURL(/\/ranking$/);
  await page.getByRole("link", { name: "Account: ANNA" }).click();
  expect((await (await page.request.get("/api/v1/me")).json()).player.id).toBe(guest.id);
  await expect(page.getByText("You can log in with Campus.")).toBeVisible();
  await expect(button(page, "Unlink Campus")).toHaveCount(0);
  await expectAccessible(page);

  await button(page, "Set a password").click();
  await page.getByLabel("New password").fill(password);
  await confirm(page, "Save");
  for (const act of ["Unlink Campus", "Link Campus"]) {
    await button(page, act).click();
    await page.getByLabel("Password", { exact: true }).fill(password);
    await confirm(page, act);
  }
  await signIn(page, "anna");
  await expect(button(page, "Unlink Campus")).toBeVisible();
  await expect(page).toHaveURL(/\/account$/);
});

test.describe("in place of passwords, behind a closed door", () => {
  test.use({ moreFlags: "--access members --oidc-members --oidc-only" });

  test("a member signs in, takes their data and deletes the account", async ({ page, server }) => {
    await page.goto("/login");
    await button(page, "Log in with Campus").waitFor();
    await expect(page.getByLabel("Password")).toHaveCount(0);
    await button(page, "Log in with Campus").click();
    await signIn(page, "ben");
    await expect(heading(page, "BEN")).toBeVisible();
    await expect(button(page, "Delete account")).toBeVisible();
    await expect(page.getByRole("button", { name: /password|recovery|link/i })).toHaveCount(0);
    const download = page.waitForEvent("download");
    await button(page, "Download my data").click();
    await download;

    sql(server, "UPDATE logins SET created_at = 0");
    await button(page, "Delete account").click();
    await confirm(page, "Delete for good");
    await button(page, "Log in again with Campus").waitFor();
    await expectAccessible(page);
    await confirm(page, "Log in again with Campus");
    await signIn(page, "ben");
    await button(page, "Delete account").click();
    await confirm(page, "Delete for good");
    await expect(button(page, "Log in with Campus")).toBeVisible();
    expect(sql(server, "SELECT count(*) FROM players WHERE kind = 'account'")).toBe("0");
  });
});

test.describe("in place of passwords, for those who are invited", () => {
  test.use({ moreFlags: "--access members --oidc-only" });

  test("the first admin, newcomers and an account from before all get in", async ({ page, server, newDevice }) => {
    await page.goto(`/first-admin${new URL(await firstAdminLink(server)).hash}`);
    await button(page, "Log in with Campus").click();
    await signIn(page, "ada");
    await button(page, "Become admin").click();
    await expect(page).toHaveURL("/admin");
    const invite = await inviteFromShell(server);

    const ben = await newDevice({ viewport: page.viewportSize() });
    await ben.goto("/ranking");
    await ben.getByRole("link", { name: /I have an account/ }).click();
    await button(ben, "Log in with Campus").click();
    await signIn(ben, "ben");
    await ben.getByLabel("Invitation code").fill(invite);
    await expectAccessible(ben);
    await button(ben, "Log in with Campus").click();
    await expect(ben).toHaveURL("/ranking");
    await expect(ben.getByRole("link", { name: "Account: BEN" })).toBeVisible();

    const cleo = await newDevice();
    await cleo.goto(`/invite/${invite}`);
    await cleo.getByRole("link", { name: /I have an account/ }).click();
    await button(cleo, "Log in with Campus").click();
    await signIn(cleo, "cleo");
    await expect(cleo.getByRole("link", { name: "Account: CLEO" })).toBeVisible();
    await expect(cleo).toHaveURL("/");

    // The first reset gives Ben a password and the second unlinks him, so he is as one who has forgotten his.
    const { player } = await (await ben.request.get("/api/v1/me")).json();
    await command(server, "player", "reset-password", player.id);
    await command(server, "player", "reset-password", player.id);
    const made = await page.request.post(`/api/v1/admin/players/${player.id}/login-link`);
    await ben.goto((await made.json()).path);
    await button(ben, "Log in").click();
    await ben.getByRole("link", { name: "Account: BEN" }).click();
    await button(ben, "Link Campus").click();
    await confirm(ben, "Link Campus");
    await signIn(ben, "ben");
    await expect(ben.getByText("You can log in with Campus.")).toBeVisible();
  });
});
