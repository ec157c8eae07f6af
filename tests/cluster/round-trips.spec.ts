// A transaction's round trips to PostgreSQL must not grow with its rows, since other writes wait for it.
import { distinctLevels } from "../bench/levels.mjs";
import { logInAs } from "../support/accounts";
import { sql, withWriteLock } from "../support/database";
import { startDatabaseRelay } from "../support/database-relay.mjs";
import { moveOnce } from "../support/play";
import { tickhall } from "../support/program";
import { Server } from "../support/server";
import { test as base, expect } from "./support";

const fewRoundTrips = 80;
const numbers = (count: number) => `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;

const test = base.extend({
  relay: async ({ cluster }, use) => {
    const relay = await startDatabaseRelay(cluster.postgres);
    await use(relay);
    relay.close();
  },
  distant: async ({ relay, folder }, use) => {
    const server = new Server(folder, ["--database", relay.urlOf("hall1")]);
    await server.start();
    await use(server);
    for (const { ws } of server.sockets) ws.terminate();
    await server.stop();
  },
});

function expectFewRoundTrips(relay, what: string) {
  const most = relay.takeMostRoundTrips();
  expect(most, what).toBeGreaterThan(0);
  expect(most, what).toBeLessThan(fewRoundTrips);
}

test("levels are uploaded, installed and listed in few round trips", async ({ distant, relay }) => {
  const [guest, input] = [await distant.guest(), distinctLevels(400)];
  expect((await guest.post("/levels?game=sokoban", input)).body.variants).toHaveLength(400);
  expectFewRoundTrips(relay, "an upload");
  let id = "";
  for (const what of ["an import", "the same import again"]) {
    const { stdout } = await tickhall(["sokoban", "import", "-", "--database", distant.database], { input });
    id = JSON.parse(stdout).collection;
    expectFewRoundTrips(relay, what);
  }
  expect((await guest.read(`/games/sokoban/collections/${id}?limit=100`)).variants).toHaveLength(100);
  expectFewRoundTrips(relay, "a page of levels");
});

test("a guest is merged, and the account exported, in few round trips", async ({ cluster, distant, relay }) => {
  await (await distant.account("Anna")).read("/me/export");
  const ofEmptyExport = relay.takeMostRoundTrips();
  const guest = await distant.guest();
  const id = `'${guest.player.id}'`;
  sql(
    cluster,
    `${numbers(200)} INSERT INTO drafts SELECT ${id}, 'manufactoria', 'level-' || i % 2, 'd' || i, 'D', '', 1, i FROM n;
     ${numbers(200)} INSERT INTO shown_levels (player_id, game, records, hints) SELECT ${id}, 'sokoban', i, 1 FROM n;
     ${numbers(200)} INSERT INTO uploads SELECT ${id}, 'sokoban', 'own-' || i, 1, 1, i, '', '{}', '[]' FROM n;
     ${numbers(300)} INSERT INTO matches (id, game, variant, records, rules, setup, seed, seats, waiting, quick, started_at, tick, saved_at)
       SELECT 'm' || i, 'sokoban', 'classic.1', 'r', 1, '{}', '', 1, 0, 0, 0, 0, 0 FROM n;
     INSERT INTO results (match_id, seat, player_id, measures, rank, unranked, finished_at)
       SELECT id, 0, ${id}, '{}', 1, 'aided', 0 FROM matches;
     INSERT INTO solutions SELECT ${id}, 'sokoban', 'r', match_id, match_id, id FROM results`,
  );
  const anna = await logInAs(guest, "Anna");
  expectFewRoundTrips(relay, "a merge");
  const { drafts, shown, collections, results } = await anna.read("/me/export");
  // Each feature adds its queries, and a few are only for a player who has something.
  expect(relay.takeMostRoundTrips(), "an export").toBeLessThan(ofEmptyExport + 20);
  // Each of the two levels takes twice its limit of drafts.
  expect([drafts, shown, collections, results].map(({ length }) => length)).toEqual([200, 200, 200, 300]);
  expect(results.filter(({ match, solution }) => solution !== match)).toEqual([]);
});

test("a batch of starts and results is stored in few round trips", async ({ cluster, distant, relay }) => {
  const sockets = await Promise.all(Array.from({ length: 20 }, async () => (await distant.guest()).connect()));
  await withWriteLock(distant, async () => {
    const play = async (socket) => {
      // Each start supersedes the one before, and only the first four are resigned.
      for (let count = 0; count < 6; count++) {
        const match = await socket.start("2048");
        await moveOnce(match);
        if (count < 4) socket.send({ type: "resign", match: match.id });
      }
    };
    await Promise.all(sockets.map(play));
  });
  await expect.poll(() => sql(cluster, "SELECT count(*) FROM results WHERE unranked = ''")).toBe("100");
  expect(sql(cluster, "SELECT count(DISTINCT player_id), count(*) FROM seats")).toBe("20|20");
  expectFewRoundTrips(relay, "a batch");
});

test("what has expired is removed in few round trips", async ({ cluster, distant, relay }) => {
  await distant.stop();
  sql(cluster, `${numbers(20_000)} INSERT INTO notices (kind, subject, created_at) SELECT 'none', '', 0 FROM n`);
  await distant.start();
  await expect.poll(() => Number(sql(cluster, "SELECT count(*) FROM notices"))).toBeLessThan(19_000);
  expectFewRoundTrips(relay, "a sweep");
});

test("the round trips of copy do not grow with the rows", async ({ cluster, relay, server }) => {
  await server.stop();
  const copy = async () => {
    const url = relay.urlOf(cluster.postgres.createDatabase().split("/").at(-1));
    const { status, stderr } = await tickhall(["copy", "--data", server.dataFolder, "--database", url]);
    expect(status, stderr).toBe(0);
    return relay.takeMostRoundTrips();
  };
  const whenEmpty = await copy();
  sql(server, `${numbers(10_000)} INSERT INTO notices (kind, subject, created_at) SELECT 'none', '', 0 FROM n`);
  expect((await copy()) - whenEmpty).toBeLessThan(5);
});
