import type { Page } from "@playwright/test";
import { type Cluster, useCluster } from "../cluster/support";
import { firstAdminLink, makeAdmin } from "../support/admins";
import { finish2048 } from "../support/play";
import { password } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";
import { expectAccessible } from "./support/axe";
import { button, link, logIn, overflow, seated, submitCredentials } from "./support/pages";
import { scan } from "./support/qr";
import { expect, test } from "./support/test";

const onTwoServers = test.extend<{ cluster: Cluster }>({
  cluster: useCluster,
  server: async ({ cluster }, use) => use(await cluster.add()),
});

const phone = { width: 360, height: 740 };
test.use({ viewport: phone });

const exactly = (within, name: string) => within.getByRole("button", { name, exact: true });

async function expectFit(page: Page, state: string) {
  expect((await overflow(page)).x, state).toBe(0);
  await expectAccessible(page, state);
}

async function confirm(page: Page, name: string) {
  await exactly(page, name).click();
  await exactly(page.getByRole("dialog"), name).click();
}

onTwoServers(
  "an admin moderates from a phone while the player is on another server",
  async ({ cluster, server, page, newDevice }) => {
    const other = await cluster.add();
    // The link that one server printed works on the other.
    await page.goto((await firstAdminLink(other)).replace(other.url, ""));
    await page.reload();
    await expect(button(page, "Make the account")).toBeVisible();
    await expectFit(page, "first admin");
    await submitCredentials(page, "Ada");
    await button(page, "I have saved it").click();
    await expect(page.getByText("The server is well.")).toBeVisible();

    const smelly = await other.account("Mr Smelly");
    const { match } = await finish2048(smelly, 200);
    const player = await newDevice({ baseURL: other.url });
    await logIn(player, "Mr Smelly");
    await player.goto("/play/hanoi/discs-3");
    await seated(player);

    const visitor = await newDevice({ viewport: phone });
    await visitor.goto(`/replay/${match}`);
    for (const what of ["This result", "The name “Mr Smelly”"]) {
      await button(visitor, "Report").click();
      await visitor.getByRole("radio", { name: what }).check();
      if (what === "This result") await expectFit(visitor, "reporting");
      await button(visitor, "Send the report").click();
      await button(visitor, "Done").click();
    }

    await page.reload();
    await expect(page.getByRole("region", { name: "Playing now" })).toContainText("Mr Smelly");
    await expect(page.getByText("one of 2 servers")).toBeVisible();
    await expectFit(page, "now");
    await link(page, "2 reports to decide").click();
    await expect(page.getByRole("img", { name: "A chart of each gap" })).toBeVisible();
    await expect(page.getByRole("slider", { name: "Position" })).toBeVisible();
    await expectFit(page, "reports");
    await exactly(page, "Strike").dblclick();
    await expect(page.getByRole("heading", { name: "1 report to decide" })).toBeVisible();
    expect((await smelly.read(`/players/${smelly.player.id}`)).recent[0].unranked).toBe("struck");

    await link(page, "Players").click();
    await page.getByLabel("Name or id").fill("smel");
    await expect(page.getByText("1 player found.")).toBeVisible();
    await expectFit(page, "players");
    await link(page, "Mr Smelly").click();
    await page.getByLabel("New name").fill("Pupil 7");
    await button(page, "Rename and lock").click();
    await expect(button(page, "Unlock the name")).toBeVisible();
    await expectFit(page, "player");
    await expect
      .poll(async () => (await smelly.read("/matches?state=live")).matches[0]?.players[0].name)
      .toBe("Pupil 7");

    await confirm(page, "Ban");
    await expect(player.getByText("You were logged out")).toBeVisible();
    await button(page, "Lift the ban").click();
    await expect(exactly(page, "Ban")).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel("Name or id")).toHaveValue("smel");

    await link(page, "Log").click();
    await expect(page.locator(".admin-rows strong")).toHaveText([
      "Ban lifted",
      "Banned",
      "Renamed",
      "Result struck",
      "Made admin",
    ]);
    await expectFit(page, "log");
    expect((await server.anonymous().read(`/players/${smelly.player.id}`)).player.name).toBe("Pupil 7");
  },
);

test("a double press decides one report, and not the next that moves under it", async ({ server, page }) => {
  const ada = await makeAdmin(server);
  for (const name of ["Smelly", "Guest Anna"]) {
    const { player } = await server.anonymous().enter("/guests", { name });
    await ada.post("/reports", { kind: "name", subject: player.id });
  }
  await logIn(page, "Ada");
  await page.goto("/admin/reports");
  await exactly(page, "Replace and ban").first().click();
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole("article").getByRole("link")).toHaveText("Guest AnnaGuest");
  await exactly(page, "Dismiss").click();
  await expect(page.getByRole("article")).toHaveCount(0);
  expect((await ada.read("/admin/players?only=banned")).players).toHaveLength(1);
});

test("a scanned login link gives a new password once, and leaves the admin page closed", async ({
  server,
  page,
  newDevice,
}) => {
  const [, ben] = [await makeAdmin(server), await server.account("Ben")];
  await logIn(page, "Ada");
  await link(page, "Admin").click();
  await link(page, "Players").click();
  await link(page, "Ben").click();
  await button(page, "Login link").click();
  const scanned = await scan(page);
  await expectFit(page, "login link");

  const pupil = await newDevice({ viewport: phone });
  await pupil.goto(scanned);
  await pupil.reload();
  await pupil.getByLabel("New password").fill(`another ${password}`);
  await expectFit(pupil, "new password");
  await button(pupil, "Set the password and log in").click();
  await button(pupil, "I have saved it").click();
  expect((await ben.get("/me")).status).toBe(401);
  await pupil.goto("/admin");
  await expect(pupil.getByText("This page is for admins")).toBeVisible();
  await expect(pupil.getByRole("banner")).toContainText("Ben");
  await pupil.goto(scanned);
  await expect(pupil.getByText("This link no longer works")).toBeVisible();
});

test("an account takes the first admin's link, installs levels, and is warned before a solution", async ({
  server,
  page,
}) => {
  const [, ben] = [await server.account("Ada"), await server.account("Ben")];
  const { match } = await solve(ben, await addLevel(ben, room), "drRRurD");
  await page.goto(new URL(await firstAdminLink(server)).href.replace(server.url, ""));
  await link(page, "Log in with an account that you have").click();
  await submitCredentials(page, "Ada");
  await button(page, "Become admin").click();

  await link(page, "Collections").click();
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "Homework.sok", mimeType: "text/plain", buffer: Buffer.from(room) });
  await exactly(page, "Install").click();
  await expect(page.getByRole("region", { name: "Installed" })).toContainText("Homework");
  await expectFit(page, "collections");
  await confirm(page, "Remove");
  await expect(page.getByText("None is installed.")).toBeVisible();

  await page.goto(`/admin/results/${match}`);
  await expect(page.getByText("7 inputs")).toBeVisible();
  await button(page, "Show the replay").click();
  await expect(page.getByRole("slider", { name: "Position" })).toBeVisible();
  await expectFit(page, "result");
  await confirm(page, "Strike");
  await expect(page.getByText("struck")).toBeVisible();
});
