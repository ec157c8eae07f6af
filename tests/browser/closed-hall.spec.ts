import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { command } from "../support/admins";
import { invitedAdmin, inviteFromShell } from "../support/door";
import { finish2048, moveOnce } from "../support/play";
import { password, Server } from "../support/server";
import { openLobby } from "../support/together";
import { expectAccessible } from "./support/axe";
import { button, link, overflow, seated } from "./support/pages";
import { scan } from "./support/qr";
import { expect, test } from "./support/test";
import { lobbySeats, logInAs } from "./support/together";

const phone = { viewport: { width: 360, height: 740 } };

test.describe("for members", () => {
  test.use({ flags: "--access members --site-name <i>Acme</i>-Research-and-Development --theme plain", ...phone });

  test("an invitation takes a newcomer on to the lobby or tournament that they scanned", async ({
    page,
    server,
    site,
    newDevice,
  }) => {
    const admin = await invitedAdmin(server);
    const lobby = await openLobby(admin, "2048", "classic", 4);
    await logInAs(page, admin, site);
    await page.goto("/admin/door");
    const invites = page.getByRole("region", { name: "Invitations" });
    await invites.getByLabel("Label").fill("Friday");
    await invites.getByLabel("Uses").fill("1");
    await button(page, "Make an invitation").dblclick();
    const scanned = await scan(page);
    await expectAccessible(page);
    await button(page, "Close").click();

    const newcomer = await newDevice(phone);
    await newcomer.goto(`/match/${lobby.id}`);
    await expect(newcomer).toHaveTitle("Invitation · <i>Acme</i>-Research-and-Development");
    await newcomer.getByLabel("Invitation code").fill("wrong");
    await button(newcomer, "Come in").click();
    await expect(newcomer.getByRole("alert")).toContainText("There is no such invitation");
    await expectAccessible(newcomer);
    expect((await overflow(newcomer)).x).toBe(0);
    await newcomer.goto(new URL(scanned).pathname);
    await button(newcomer, "Come in").click();
    await expect(newcomer).toHaveURL(`/match/${lobby.id}`);
    await expect(lobbySeats(newcomer).nth(1)).toContainText("You");

    const row = invites.getByRole("listitem").filter({ hasText: "Friday" });
    await expect(row).toContainText("Used: 1 of 1");
    await expectAccessible(page);
    expect((await overflow(page)).x).toBe(0);
    await row.getByRole("button", { name: "Withdraw" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
    await expect(row).toHaveCount(0);

    const { player } = await (await newcomer.request.get("/api/v1/me")).json();
    await command(server, "player", "ban", player.id);
    await expect(button(newcomer, "Come in")).toBeVisible();
    await expect(lobbySeats(newcomer)).toHaveCount(0);

    const cup = { name: "Friday cup", format: "best", game: "2048", variants: ["classic"] };
    const ends_at = new Date(Date.now() + 3600_000).toISOString();
    const { tournament } = (await admin.post("/tournaments", { ...cup, ends_at })).body;
    await newcomer.goto(`/t/${tournament.code}`);
    await newcomer.getByLabel("Invitation code").fill(await inviteFromShell(server));
    await button(newcomer, "Come in").click();
    await expect(newcomer.getByRole("heading", { name: "Friday cup" })).toBeVisible();

    await button(page, "Make a projector link").click();
    await page.getByLabel("Page to show").fill(`${site}/tournaments/${tournament.id}/screen`);
    const { pathname, search } = new URL(await page.locator(".pass-link").innerText());
    const projector = await newDevice();
    await projector.goto(pathname + search);
    await expect(projector.locator(".tournament-screen-top")).toContainText("Friday cup");

    await page.goto("/");
    await expect(link(page, "<i>Acme</i>-Research-and-Development")).toHaveText("<i>Acme</i>-Research-and-Development");
    await expect(page.locator(".doorway-bulbs").first()).toBeHidden();
    await expect(link(page, "Play Snake")).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe("by invitation", () => {
  test.use({ flags: "--access invite" });

  test("a stranger looks around, and types a code to play or to make an account", async ({
    page,
    server,
    newDevice,
  }) => {
    const invite = await inviteFromShell(server);
    await page.goto("/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Welcome to the hall");
    await link(page, "Play 2048").click();
    await expect(button(page, "Come in")).toBeVisible();
    await page.goBack();
    await link(page, "Play 2048").click();
    await page.getByLabel("Invitation code").fill(invite);
    await button(page, "Come in").click();
    await seated(page);
    await page.goto("/account");
    await expect(button(page, "Make an account")).toBeVisible();
    await expect(page.getByLabel("Invitation code")).toHaveCount(0);

    const other = await newDevice({ locale: "zh-CN", ...phone });
    await other.goto("/play/2048/classic");
    await expect(other.getByRole("heading", { name: "Tickhall 需要邀请才能加入" })).toBeVisible();
    await other.goto("/account");
    await other.locator("[name=name]").fill("安娜");
    await other.locator("[name=new_password]").fill(password);
    await other.getByLabel("邀请码").fill(invite);
    await other.keyboard.press("Enter");
    await expect(other.locator(".recovery-code")).toBeVisible();
  });
});

test.describe("in a frame", () => {
  // The frame is denied its storage, in which the tests otherwise note that Snake is known.
  test.use({ newcomer: true });

  test("a projector link works in another site's frame, and leads to no other screen", async ({ page, folder }) => {
    let source = "";
    const wiki = createServer((_request, response) => {
      response
        .setHeader("Content-Type", "text/html")
        .end(`<iframe src="${source}" width="1200" height="680"></iframe>`);
    });
    await new Promise<void>((listening) => wiki.listen(0, "127.0.0.1", listening));
    // Another site than 127.0.0.1, so no cookie is sent from the frame.
    const origin = `http://localhost:${(wiki.address() as AddressInfo).port}`;
    const hall = new Server(`${folder}/closed`, [
      "--access",
      "members",
      "--embed-origin",
      origin,
      "--site-name",
      "Acme",
    ]);
    await hall.start();
    try {
      const admin = await invitedAdmin(hall);
      await finish2048(admin);
      const match = await admin.start("2048");
      await moveOnce(match);
      const { id, path } = (await admin.post("/admin/projectors")).body;
      const frame = page.frameLocator("iframe");
      source = `${hall.url}/tv`;
      await page.goto(origin);
      await expect(frame.getByRole("alert")).toContainText("needs a projector link");

      const refused: string[] = [];
      page.on("response", (response) => response.status() === 401 && refused.push(response.url()));
      source = hall.url + path;
      await page.reload();
      await expect(frame.locator(".tv-run")).toContainText("Keeper");
      await frame.locator(".tv .logo").click();
      await frame.getByRole("link", { name: /Keeper/ }).click();
      await expect(frame.locator(".run-layout")).toBeVisible();
      const [, inner] = page.frames();
      await inner.goto(inner.url());
      await expect(frame.locator(".run-layout")).toBeVisible();
      await match.resign();
      await expect(frame.locator(".next-match")).toBeVisible();
      expect(refused).toEqual([]);

      const opened = page.context().waitForEvent("page");
      await frame.locator("a[href^='/replay/']").first().click();
      const tab = await opened;
      await expect(button(tab, "Come in")).toBeVisible();
      await tab.close();
      await inner.evaluate(() => {
        history.pushState(null, "", "/login");
        dispatchEvent(new PopStateEvent("popstate"));
      });
      await expect(frame.getByRole("alert")).toContainText("Only the TV and the watch pages");

      await page.reload();
      await expect(frame.locator(".tv-leaders")).toBeVisible();
      await admin.request("DELETE", `/admin/projectors/${id}`);
      await expect(frame.getByRole("alert")).toHaveText("This projector link is wrong, or it was withdrawn.");
      await expect(frame.locator(".tv")).toHaveCount(0);
    } finally {
      wiki.close();
      wiki.closeAllConnections();
      await hall.stop();
    }
  });
});
