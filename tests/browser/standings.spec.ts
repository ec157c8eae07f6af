import { crowdSolvesSql, crowdSql } from "../support/crowd.mjs";
import { sql } from "../support/database";
import { link, logIn, overflow, standings } from "./support/pages";
import { expect, test } from "./support/test";

async function solveOneDisc(client) {
  const match = await client.start("hanoi", "discs-1");
  await match.act({ kind: "move", from: 0, to: 2 });
  await match.result();
}

test("standings are reached from the levels, the leaderboards and a profile, and are live", async ({
  page,
  server,
}) => {
  await page.goto("/games/hanoi");
  await link(page, "Standings").click();
  await expect(page.getByText("Nobody has points yet")).toBeVisible();
  await solveOneDisc(await server.account("Ada"));
  await expect(standings(page)).toHaveText([/^1Ada\s*1001$/]);
  await link(page, "Ada").click();
  await page
    .getByRole("region", { name: "Standings" })
    .getByRole("link", { name: /Rank 1 · 1 solved/ })
    .click();
  await expect(standings(page)).toHaveCount(1);
  await page.goto("/leaderboards");
  await page.getByRole("link", { name: "Sokoban" }).click();
  await expect(link(page, "Standings")).toHaveAttribute("aria-current", "true");
});

test("a leaderboard opens with one's own row in view on a small phone", async ({ page, server }) => {
  for (const [variant, players] of Object.entries({ "discs-1": 20, "discs-2": 60, "discs-3": 60 })) {
    sql(server, crowdSql({ players, variant, first: "1", second: "0" }));
  }
  sql(server, crowdSolvesSql);
  await solveOneDisc(await server.account("Ada"));
  await logIn(page, "Ada");
  for (const height of [640, 400]) {
    await page.setViewportSize({ width: 360, height });
    for (const path of ["/leaderboards/hanoi/discs-1", "/standings/hanoi"]) {
      await page.goto(path);
      await expect(page.getByRole("row", { name: /Ada You/ })).toBeInViewport({ ratio: 0.9 });
      expect((await overflow(page)).x).toBe(0);
    }
  }
});
