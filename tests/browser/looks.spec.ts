import { lookColours } from "../../client-web/src/ui/display/looks";
import { finish2048 } from "../support/play";
import { expectAccessible } from "./support/axe";
import { recordPictures } from "./support/canvas";
import { button, overflow, play, standings } from "./support/pages";
import { expect, test } from "./support/test";
import { lobbySeats, logInAs, openLobby, places } from "./support/together";

const [, , blue, pink] = lookColours;
const body = (within) => within.locator("svg:is(.avatar, .snake-swatch) circle");

test("a visitor chooses a snake by keyboard, and plays with it", async ({ page, wire }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const picture = await recordPictures(page);
  await page.goto("/games/snake");
  await button(page, "Your snake").press("Enter");
  const dialog = page.getByRole("dialog", { name: "Your snake" });
  await expect(dialog.getByRole("radio", { name: "Green" })).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(dialog.getByRole("img", { name: "Preview: Blue, Bands" })).toBeVisible();
  expect((await overflow(page)).x).toBe(0);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  await expect(body(button(page, "Your snake"))).toHaveAttribute("fill", blue);

  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  await expect.poll(async () => (await picture()).lines.map(({ colour }) => colour)).toContain(blue);
  expect(wire.received.find(({ type }) => type === "joined").players[0].look).toEqual([2, 1]);
});

test("a look is the player's picture on their profile and on boards", async ({ page, server, site }) => {
  const anna = await server.account("Anna");
  await finish2048(anna, 0);
  await logInAs(page, anna, site);
  await page.goto(`/players/${anna.player.id}`);
  await button(page, "Your snake").click();
  await page.getByRole("radio", { name: "Pink" }).check();
  await button(page, "Save").dblclick();
  await expect(body(page.locator(".profile-heading")).first()).toHaveAttribute("fill", pink);
  await page.goto("/leaderboards/2048/classic");
  await expect(body(standings(page))).toHaveAttribute("fill", pink);
});

test("two with the same look differ in an arena, and one's own snake has a rim", async ({ page, server, site }) => {
  const [anna, ben] = [await server.guest(), await server.guest()];
  await anna.request("PUT", "/me/look", { colour: 2, pattern: 1 });
  await logInAs(page, anna, site);
  const picture = await recordPictures(page);
  const id = await openLobby(page, "snake", "arena", 3);
  await ben.join(id);
  await ben.request("PUT", "/me/look", { colour: 2, pattern: 1 });
  await expect(body(lobbySeats(page).nth(1))).toHaveAttribute("fill", blue);
  await button(page, "Start now").click();

  await expect(places(page)).toHaveCount(2);
  const swatches = await places(page)
    .locator(".snake-swatch")
    .evaluateAll((all) => all.map((one) => one.innerHTML));
  expect(swatches).toEqual([expect.stringContaining(blue), expect.stringContaining(blue)]);
  expect(swatches[0]).not.toBe(swatches[1]);
  const { lines } = await picture();
  const { width } = lines.find(({ colour }) => colour === blue);
  expect(lines.filter((line) => line.colour === "#ffffff" && line.width > 1.5 * width)).toHaveLength(1);
});
