import { backlogSql, crowdSql } from "../support/crowd.mjs";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";

const board = "/leaderboards/hanoi/discs-3";

/** Pages from all over the leaderboard must have the ranks that the database gives by reading all of it. */
async function expectTrueRanks(server) {
  const all = sql(
    server,
    `SELECT first_key || '_' || second_key || '_' || result_id, rank() OVER (ORDER BY first_key, second_key)
     FROM bests WHERE standing = 'account' ORDER BY first_key, second_key, result_id`,
  )
    .split("\n")
    .map((row) => row.split("|"));
  for (let from = 0; from < all.length; from += 611) {
    const { entries } = await server.anonymous().read(`${board}?limit=9${from ? `&cursor=${all[from - 1][0]}` : ""}`);
    expect(entries.map(({ rank }) => rank)).toEqual(all.slice(from, from + 9).map(([, rank]) => Number(rank)));
  }
}

const spreads = {
  "nearly all tie on the first measure": { first: "7 + i / 8900", second: "i * 7919 % 3000" },
  "nearly all tie on both": { first: "7 + i / 8400", second: "60" },
  "none tie": { first: "7 + i * 7919 % 9001", second: "60" },
};

for (const [spread, measures] of Object.entries(spreads)) {
  test(`ranks among thousands stay true through changes, where ${spread}`, async ({ server }) => {
    const changes = [
      crowdSql({ players: 9000, variant: "discs-3", onPostgres: server.onPostgres, ...measures }),
      `DELETE FROM bests WHERE result_id IN
         (SELECT result_id FROM bests ORDER BY first_key, second_key, result_id LIMIT 300);
       UPDATE players SET banned = 1 WHERE id LIKE '%77'`,
      "UPDATE bests SET first_key = 1, second_key = result_id % 50 WHERE player_id LIKE 'crowd4%1'",
    ];
    for (const change of changes) {
      await server.stop();
      sql(server, change);
      await server.start();
      await expectTrueRanks(server);
      await expect.poll(() => sql(server, backlogSql), { timeout: 60_000 }).toBe("0");
    }
    await expectTrueRanks(server);
    const { bins } = await server.anonymous().read(`${board}/histogram`);
    const counts = bins.map(
      ({ from, to }) => `SELECT count(*) FROM bests WHERE standing = 'account' AND first_key BETWEEN ${from} AND ${to}`,
    );
    expect(bins.map(({ count }) => count).join("\n")).toBe(sql(server, counts.join(";")));
  });
}
