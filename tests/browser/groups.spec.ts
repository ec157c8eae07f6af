import { sql } from "../support/database";
import { makeGroup, makePupils } from "../support/groups";
import { finish2048 } from "../support/play";
import { password } from "../support/server";
import { expectAccessible } from "./support/axe";
import { button, link, logIn, overflow, standings } from "./support/pages";
import { scan } from "./support/qr";
import { expect, test } from "./support/test";

const phone = { viewport: { width: 360, height: 740 } };
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });
const confirm = (page, name) => page.locator("dialog.confirm[open]").getByRole("button", { name }).click();

test("a teacher pastes a register and prints cards, with which a pupil logs in", async ({
  page,
  server,
  newDevice,
}) => {
  await server.account("Anna");
  await logIn(page, "Anna");
  await link(page, "Leaderboards").click();
  await link(page, "Groups").click();
  await page.getByLabel("Name of the group").fill("Class 7b");
  await expectAccessible(page);
  await button(page, "Make a group").dblclick();
  await link(page, "Add accounts from a list").click();
  await page.getByLabel("List of names").fill("No.\tName\n1\tLee, Cara\n2\t张伟\n\n3\tLee, Cara\n4\t\n5\tAnna");
  await expect(page.getByRole("alert")).toContainText("3 names need a change");
  const line = (number) => page.getByRole("textbox", { name: `Line ${number}` });
  await expect(line(5)).toHaveAccessibleDescription(/same as on line 2/);
  await expect(line(6)).toHaveAccessibleDescription("It has no name.");
  await expectAccessible(page);
  await line(5).fill("Cara Lee B");
  for (const number of [6, 7]) await button(page, `Leave out line ${number}`).click();
  await expect(page.getByRole("alert")).toBeHidden();

  // The first answer is lost on its way back.
  await page.route(
    "**/accounts",
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, "Make 3 accounts").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Make 3 accounts").click();
  await expect(page.locator(".login-card-name")).toHaveText(["Cara Lee", "张伟", "Cara Lee B"]);
  expect(sql(server, "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM groups)")).toBe("4|1");
  await expectAccessible(page);
  const onCard = await page.locator(".login-card-password").first().innerText();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("banner")).toBeHidden();
  await expect(button(page, "Print")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await button(page, "Done").click();

  const pupil = await newDevice(phone);
  await pupil.goto("/card");
  await pupil.getByLabel("Name").fill("cara lee");
  await pupil.getByLabel("Password on the card").fill(onCard.toUpperCase().replaceAll("-", " "));
  await expectAccessible(pupil);
  await button(pupil, "Log in").click();
  await expect(heading(pupil, "Class 7b")).toBeVisible();
  await expect(button(pupil, "New code")).toBeHidden();

  await button(page, "Manage Cara Lee B").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Cara Li");
  await page.keyboard.press("Enter");
  await expect(button(page, "Manage Cara Li")).toBeVisible();

  await button(page, "Manage 张伟").click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "New card" }).click();
  await confirm(page, "New card");
  await expect(page.locator(".login-card-name")).toHaveText(["张伟"]);
  const scanned = new URL(await scan(page));
  // A browser's history keeps this address, whatever the page does.
  expect(decodeURI(scanned.pathname + scanned.search + scanned.hash)).toBe("/card#name=张伟");
  await pupil.goto(scanned.pathname + scanned.hash);
  await pupil.getByLabel("Password on the card").fill(await page.locator(".login-card-password").innerText());
  await button(pupil, "Log in").click();
  await expect(heading(pupil, "Class 7b")).toBeVisible();
  await expect(pupil.getByRole("banner").getByRole("link", { name: "张伟" })).toBeVisible();
});

test("a guest joins by the QR code, and sees the group's own leaderboard", async ({ page, server, newDevice }) => {
  const anna = await server.account("Anna");
  const group = await makeGroup(anna);
  const [pupil] = await makePupils(server, anna, group, "Cara");
  await finish2048(await server.account("Outsider"), 4);
  await logIn(page, "Anna");
  await page.goto(group.path);
  await expectAccessible(page);
  const invitation = new URL(await scan(page)).pathname;

  const guest = await newDevice(phone);
  await guest.goto(invitation);
  await expect(heading(guest, "Join Class 7b")).toBeVisible();
  await expectAccessible(guest);
  await button(guest, "Join").click();
  await expect(heading(guest, "Class 7b")).toBeVisible();
  expect((await overflow(guest)).x).toBe(0);
  await guest.goto("/leaderboards/2048/classic");
  await expect(standings(guest)).toHaveText([/Outsider/]);
  await guest.getByLabel("Group").selectOption("Class 7b");
  await expect(standings(guest)).toHaveCount(0);
  await finish2048(pupil);
  await expect(standings(guest)).toHaveText([/1.*Cara/], { timeout: 20_000 });
  await link(guest, "Rating").click();
  await expect(guest).toHaveURL(`/ratings/2048?group=${group.id}`);

  await button(page, "New code").click();
  await confirm(page, "New code");
  await expect(page.locator(".group-code")).not.toContainText(group.code.slice(5));
  await guest.goto("/join");
  await guest.getByRole("textbox").fill(group.code);
  await guest.keyboard.press("Enter");
  await expect(guest.getByRole("alert")).toContainText("No group has this code");
});

test("the last owner of a group is told why their account cannot be deleted", async ({ page, server }) => {
  const anna = await server.account("Anna");
  await makePupils(server, anna, await makeGroup(anna), "Cara");
  await logIn(page, "Anna");
  await button(page, "Delete account").click();
  await page.getByLabel("Password").fill(password);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText('last owner of the group "Class 7b"');
});
