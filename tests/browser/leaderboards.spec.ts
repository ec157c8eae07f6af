import { finish2048 } from "../support/play";
import { endMatch, scoreSomething } from "./support/2048";
import { button, link, logIn, play, result, standings } from "./support/pages";
import { expect, test } from "./support/test";

const board = "/leaderboards/2048/classic";

test("an open leaderboard shows a result as it lands, after a restart too", { tag: "@lag" }, async ({
  page,
  server,
}) => {
  const [ada, bea] = [await server.account("Ada"), await server.account("Bea")];
  await page.goto(board);
  await link(page, "Today").click();
  await expect(page.getByText("No scores yet")).toBeVisible();
  await finish2048(ada, 0);
  await expect(standings(page)).toContainText(["Ada"]);

  await server.restart();
  await finish2048(bea, 100);
  await expect(standings(page)).toContainText(["Bea", "Ada"]);
  await page.reload();
  await expect(link(page, "Today")).toHaveAttribute("aria-current", "true");
});

test("a guest sees the row that they would have, and nobody else does", async ({ page, wire, newDevice, server }) => {
  await finish2048(await server.account("Ada"), 200);
  await finish2048(await server.account("Bea"));
  await play(page, "2048");
  await scoreSomething(page, wire);
  await endMatch(page);
  await expect(result(page)).toContainText("You would be rank 2.");
  await link(page, "Leaderboard").click();
  await expect(standings(page)).toHaveText([/^1Ada/, /^2.* You/, /^2Bea/]);

  const stranger = await newDevice();
  await stranger.goto(board);
  await expect(standings(stranger)).toHaveText([/^1Ada/, /^2Bea/]);
});

test("a player far down sees their neighbours, and can page to them", async ({ page, server }) => {
  const others = 29;
  for (let count = 1; count <= others; count++) await finish2048(await server.account(`Player ${count}`), 0);
  await finish2048(await server.account("Ada"));
  await logIn(page, "Ada");
  await page.goto(board);

  const [top, around] = [0, 1].map((index) => page.locator(".standings tbody").nth(index).getByRole("row"));
  await expect(top).toHaveCount(25);
  await expect(around.first()).toContainText("Player");
  await expect(around.last()).toHaveText(/^30Ada You/);

  await button(page, "Show more").click();
  await expect(top).toHaveCount(others + 1);
  await expect(around).toHaveCount(0);
  await expect(button(page, "Show more")).toBeHidden();
});
