import { addLevel, room, solve } from "../support/sokoban";
import { expect, test } from "./support/test";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("an address with a stray percent sign opens its page", async ({ page }) => {
  await page.goto("/?utm_content=50%off");
  await expect(page.getByRole("link", { name: /Snake/ }).first()).toBeVisible();
  await page.goto("/?ctm=Top_50%;Keep_100%_of_them.;r:*|b:x;5;3;0;");
  await expect(heading(page)).toHaveText("Top 50%");
  await page.goto("/games/manufactoria/open#?ctm=Last_5%;Keep_5%.;r:*|b:x;5;3;0;");
  await expect(heading(page)).toHaveText("Last 5%");
});

test("a stranger is shown no way into somebody's own level", async ({ page, server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [annas, bens] = [await addLevel(anna, `${room}Title: Surprise\n`), await addLevel(ben, room)];
  const { match } = await solve(anna, annas, "drRRurD");
  await solve(ben, bens, "drRRurD");

  await page.goto(`/leaderboards/sokoban/${bens}`);
  await expect(page.getByRole("row", { name: /Ben/ }).locator("a[href^='/replay']")).toBeVisible();
  await expect(page.getByRole("row", { name: /Anna/ }).locator("a[href^='/replay']")).toHaveCount(0);

  await page.goto(`/watch/${match}`);
  await expect(page.getByRole("heading", { name: /Anna/ })).toBeVisible();
  await expect(heading(page)).toHaveText("Sokoban");
  await expect(page.getByRole("main").locator("a[href^='/leaderboards']")).toHaveCount(0);
});
