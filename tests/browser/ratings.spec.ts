import { accountsNamed, raceInOrder } from "../support/ratings";
import { button, overflow } from "./support/pages";
import { expect, test } from "./support/test";
import { finalRows, logInAs, openLobby } from "./support/together";

test("a provisional rating is marked, and a match that would not count is announced", async ({ page, server }) => {
  const [ada, bob, cleo] = await accountsNamed(server, "Ada", "Bob", "Cleo");
  const [{ match }] = await Promise.all([1, 2, 3].map(() => raceInOrder([ada, bob])));
  await logInAs(page, ada, server.url);
  await page.setViewportSize({ width: 360, height: 740 });
  const warning = page.getByText("More matches against Bob are not rated today.");

  await page.goto(`/match/${match}`);
  await expect(finalRows(page)).toContainText(["Provisional", "Provisional"]);
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(warning).toBeVisible();
  expect((await overflow(page)).x).toBe(0);

  const lobby = await openLobby(page, "2048", "classic", 4);
  await cleo.join(lobby);
  await expect(page.getByText("2 of 4 seats taken")).toBeVisible();
  await expect(warning).toBeHidden();
  await bob.join(lobby);
  await expect(warning).toBeVisible();

  await page.goto("/ratings/2048");
  await expect(page.locator(".standings tbody tr")).toContainText([/Ada.*Provisional/, /Bob.*Provisional/]);
  expect((await overflow(page)).x).toBe(0);
  await page.goto(`/players/${ada.player.id}`);
  await expect(page.getByRole("region", { name: "Ratings" })).toContainText("Rank 1 · 3 matches · Provisional");
});
