import { withServer } from "../server.mjs";
import { figure, median, timesOf } from "../statistics.mjs";

const searches = ["", "p", "player 4711", "4711", "nobody"];

const measure = (plan, database) =>
  withServer(plan, { database }, async (server) => {
    const players = plan.brief ? 1000 : 100_000;
    const numbers = `WITH RECURSIVE numbers (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM numbers WHERE i < ${players})`;
    server.sql(`INSERT INTO players (id, kind, name, created_at) ${numbers}
      SELECT 'crowd' || i, 'account', 'Player ' || i, i FROM numbers;
      INSERT INTO name_keys (key, player_id) SELECT lower(name), id FROM players WHERE kind = 'account'`);
    if (server.postgres) server.sql("ANALYZE");
    const admin = await server.account("Ada");
    server.command("player", "promote", "Ada");
    const medians = [];
    for (const q of searches) medians.push(median(await timesOf(30, () => admin.get(`/admin/players?q=${q}`))));
    const what = `the slowest kind of an admin's search among ${figure(players)} players, on ${database}`;
    return { what, figure: Math.max(...medians), unit: "ms" };
  });

export default async (plan) => [await measure(plan, "SQLite"), await measure(plan, "PostgreSQL")];
