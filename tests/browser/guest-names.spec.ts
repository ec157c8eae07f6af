import { sql } from "../support/database";
import { hostLobby, lobbyWhere, order } from "../support/large-matches";
import { password } from "../support/server";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { lobbySeats, logInAs, matchOf } from "./support/together";

test.use({ askedForName: true, viewport: { width: 360, height: 740 } });

const press = (page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

test("a guest is asked for a name once, is marked, and can be removed and locked out", async ({
  page,
  newDevice,
  server,
  site,
}) => {
  await page.goto("/together/2048/classic?seats=4");
  await press(page, "Skip");
  const match = await matchOf(page);
  await page.reload();
  await expect(lobbySeats(page).first()).toHaveText(/^Guest \d{4}You/);

  const pupil = await newDevice();
  await pupil.goto(`/match/${match}`);
  const name = pupil.getByLabel("Your name");
  await name.fill("sh1t");
  await name.press("Enter");
  await expect(pupil.getByRole("alert")).toContainText('"sh1t" is not allowed here.');
  await expectAccessible(pupil);
  await name.fill("Tom");
  await name.press("Enter");
  await expect(lobbySeats(page).nth(1)).toHaveText("TomGuest");

  await (await server.anonymous().enter("/guests", { name: "Tom" })).join(match);
  await expect(lobbySeats(page).filter({ hasText: /^Tom #\d{3}Guest$/ })).toHaveCount(2);
  const shown = await lobbySeats(pupil).filter({ hasText: "You" }).locator("bdi").textContent();
  await press(page, "Remove a player");
  await expectAccessible(page);
  await page
    .getByRole("button", { name: `Remove ${shown} (guest)` })
    .first()
    .click();
  await page
    .getByRole("dialog", { name: /cannot come back/ })
    .getByRole("button", { name: "Remove" })
    .click();
  await expect(pupil.getByRole("alert")).toContainText("The host has removed you from this lobby.");
  await pupil.reload();
  await expect(pupil.getByRole("alert")).toContainText("The host has removed you from this lobby.");
  await press(page, "Close");

  await press(page, "Change name");
  await page.getByLabel("Your name").fill("Ms Li");
  await press(page, "Save");
  await expect(lobbySeats(page).first()).toContainText("Ms LiGuest");
  await page.getByRole("button", { name: "Lock the lobby" }).dblclick({ delay: 100 });
  await expect(page.getByRole("status")).toHaveText("The host has locked this lobby.");
  await logInAs(pupil, await server.account("Anna"), site);
  await pupil.reload();
  await expect(pupil.getByRole("alert")).toContainText("The host has locked this lobby.");
  await press(page, "Unlock the lobby");
  await expect(page.getByRole("status")).toHaveCount(0);
  await press(pupil, "Try again");
  await expect(lobbySeats(pupil).nth(2)).toHaveText("AnnaYou");

  await page.goto("/account");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ms Li");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a first visit's account form says why a name is refused", async ({ page }) => {
    await page.goto("/account");
    await page.locator("[name=name]").fill("大傻逼");
    await page.locator("[type=password]").fill(password);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText('这里不能使用 "傻逼"');
  });

  test("a host finds somebody whom a crowded lobby does not name, and refuses the word", async ({
    page,
    server,
    site,
  }) => {
    const teacher = await server.account("Teacher");
    const host = await hostLobby(teacher, 100);
    await logInAs(page, teacher, site);
    await page.goto(`/match/${host.id}`);
    await expect(page.getByRole("button", { name: "移出玩家" })).toBeVisible();
    order(host, "add_bots", { count: 55 });
    await lobbyWhere(host, ({ taken }) => taken === 55);
    const rude = await (await server.anonymous().enter("/guests", { name: "Big Noob 7" })).join(host.id);
    order(host, "add_bots", { count: 15 });
    await expect(page.getByRole("heading", { name: /71/ })).toBeVisible();

    await press(page, "移出玩家");
    await page.getByLabel("查找名字").fill("noob");
    await press(page, "移出 Big Noob 7（游客）");
    await press(page, "移出");
    await rude.socket.next("error", ({ code }) => code === "removed");
    await expect(page.getByText("没有可以移出的玩家。")).toBeVisible();

    sql(server, "UPDATE players SET admin = 1 WHERE kind = 'account'");
    await page.goto("/admin/words");
    await page.getByLabel("词语或名字").fill("noob");
    await press(page, "禁用");
    await expect(page.getByRole("region", { name: "本站另外禁用的词" })).toContainText("noob");
    await page.getByLabel("词语或名字").fill("Dick");
    await press(page, "允许");
    await expect(page.getByRole("region", { name: "本站允许的词" })).toContainText("Dick");
    await expectAccessible(page);
    await press(page, "删除 Dick");
    await expect.poll(() => teacher.read("/admin/words")).toEqual({ words: [{ word: "noob", allowed: false }] });
  });
});
