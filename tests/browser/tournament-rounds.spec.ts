import { inPhase, sweep } from "../support/play";
import { accountsNamed, leave } from "../support/ratings";
import { nextRounds } from "../support/rounds";
import { makeTournament } from "../support/tournaments";
import { expectAccessible } from "./support/axe";
import { button, gauge, overflow, result } from "./support/pages";
import { expect, test } from "./support/test";
import { logInAs } from "./support/together";

test("an entrant is taken to a round and back without a click, and can pause", async ({ page, server, site }) => {
  const [host, anna, ben] = await accountsNamed(server, "Host", "Anna", "Ben");
  const cup = await makeTournament(host, { format: "rounds" }, [anna, ben]);
  await logInAs(page, anna, site);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(cup.path);
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await expect(page.getByText("You are paused")).toBeVisible();
  await button(page, "Continue playing").click();
  await expect(page.getByText("Waiting for opponents")).toBeVisible();
  await expectAccessible(page);

  const [rival] = await nextRounds([ben], cup);
  await expect(page).toHaveURL(`${site}${cup.path}/round?match=${rival.id}`);
  await page.reload();
  await rival.frame(inPhase("running"));
  await sweep(rival);
  await expect(async () => {
    for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    expect(rival.latest.acks[1 - rival.joined.seat]).toBeGreaterThan(1);
  }).toPass();
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  // The result stays only for one who is paused.
  await anna.request("PUT", `${cup.path}/entrants/me`, { paused: true });
  leave(rival);
  (await anna.connect()).send({ type: "resign", match: rival.id });

  await expect(result(page)).toContainText("You are ranked 1 of 2.");
  await expect(gauge(page, "Points")).toHaveText("100");
  await expect(button(page, "Rematch")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Continue playing").click();
  await expect(page).toHaveURL(site + cup.path);
  await expect(page.getByRole("row", { name: "Anna" })).toContainText("100");
  await expect(page.getByText("Waiting for opponents")).toBeVisible();

  await page.goto(`/match/${rival.id}`);
  await expect(result(page).getByRole("link", { name: "Tournament" })).toHaveAttribute("href", cup.path);
  await expect(button(page, "Rematch")).toHaveCount(0);
});
