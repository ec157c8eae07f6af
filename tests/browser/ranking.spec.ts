import { move } from "../support/play";
import { accountsNamed, resign } from "../support/ratings";
import { beginMatch, untilRunning } from "../support/together";
import { solution } from "./support/hanoi";
import { link, logIn, result } from "./support/pages";
import { expect, test } from "./support/test";

test.use({ anyPace: false });

test("a result that came too fast says so on its card, its replay and the profile, and leads to the rules", async ({
  page,
  server,
}) => {
  const why = "faster than a person can play";
  const ada = await server.account("Ada");
  const match = await ada.start("hanoi", "discs-5");
  for (const [from, to] of solution(5)) match.send({ kind: "move", from: Number(from) - 1, to: Number(to) - 1 });
  await match.result();

  await logIn(page, "Ada");
  await page.goto(`/play/hanoi/discs-5?result=${match.id}`);
  await expect(result(page)).toContainText(why);
  await link(page, "Rules of ranking").click();
  await expect(page.getByRole("heading", { name: "What cannot be detected" })).toBeVisible();
  await page.goBack();
  await link(page, "Watch replay").click();
  await expect(page.getByRole("main")).toContainText(why);
  await page.goto(`/players/${ada.player.id}`);
  await expect(page.getByRole("main")).toContainText(why);
  await page.goto("/leaderboards");
  await link(page, "Rules of ranking").click();
  await expect(page).toHaveTitle("Rules of ranking · Tickhall");
});

test("many seats that took no part are counted, and their reason is given once", async ({ page, server }) => {
  const seats = await beginMatch(
    await accountsNamed(server, "Ada", "Bob", "Cleo", "Dan", "Eve"),
    "sokoban",
    "classic.1",
  );
  await untilRunning(seats);
  for (const seat of seats.slice(0, 2)) await seat.act(move("down"));
  seats.forEach(resign);
  await seats[0].result();
  await logIn(page, "Dan");
  await page.goto(`/match/${seats[0].id}`);
  await expect(result(page).locator(".why-unranked")).toHaveText(
    "The results of 3 players are unranked, yours among them. They took no part in the match. Rules of ranking",
  );
});
