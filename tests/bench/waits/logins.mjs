import { machineFor } from "../levels.mjs";
import { password, withServer } from "../server.mjs";
import { median, timesOf } from "../statistics.mjs";

/** The list of collections counts their levels, so this many make it a long read. */
const fill = (levels) => `
  INSERT INTO collections VALUES ('sokoban', 'many', '', '{}', 0);
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${levels})
  INSERT INTO levels (game, variant, collection_id, position, title, records, added_at, setup)
  SELECT 'sokoban', 'many.' || i, 'many', i, '', 'same', 0, '{}' FROM n`;

async function measure(plan, database, server) {
  server.sql(fill(plan.brief ? 100 : 100_000));
  const [anna, checker] = [await server.account("Anna"), await server.guest()];
  const asks = {
    "a login with its password": () => server.enter("/logins", { name: "Anna", password }),
    "`GET /me`": () => anna.get("/me"),
    "an export": () => anna.get("/me/export"),
  };
  const rows = [];
  async function timeAll(beside) {
    for (const [what, ask] of Object.entries(asks)) {
      const times = await timesOf(plan.brief ? 1 : 7, ask);
      rows.push({ what: `${what} ${beside}, on ${database}`, figure: median(times), unit: "ms" });
    }
  }
  await timeAll("alone");

  let busy = true;
  const repeat = async (ask) => {
    // The server is killed under the last of them.
    while (busy) await ask().catch((error) => busy && Promise.reject(error));
  };
  const codes = `${machineFor("balanced-brackets")}\n`.repeat(plan.brief ? 1 : 500);
  const load = Promise.all([
    ...Array.from({ length: 50 }, () => repeat(() => checker.get("/games/sokoban/collections"))),
    ...Array.from({ length: 4 }, () => repeat(() => checker.post("/checks?game=manufactoria", codes))),
  ]);
  await Promise.race([load, timeAll("beside 50 long reads and 4 checks")]).finally(() => {
    busy = false;
  });
  return rows;
}

export default async (plan) => {
  const rows = [];
  for (const database of ["SQLite", "PostgreSQL"]) {
    rows.push(...(await withServer(plan, { database }, (server) => measure(plan, database, server))));
  }
  return rows;
};
