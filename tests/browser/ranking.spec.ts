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
