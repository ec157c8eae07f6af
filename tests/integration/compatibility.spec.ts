// What each release wrote must open whole in every later one. Mend the server when this fails, never the fixtures.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findService } from "../../scripts/services.mjs";
import { days, MovableClock } from "../support/clock";
import { expectSoundFile, sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { repository, tickhall } from "../support/program";
import { installRelease, releaseFile, releases } from "../support/releases";
import { Server } from "../support/server";

const test = base.extend<{ unstarted: Server }>({
  unstarted: async ({ folder }, use) => {
    // The fixtures grow older, so the server meets them as it will many years from now.
    const clock = new MovableClock(folder);
    clock.shift(days(3650));
    const server = new Server(join(folder, "data"), [], { env: clock.env });
    await use(server);
    for (const socket of server.sockets) socket.ws.terminate();
    await server.stop();
  },
});

/** A query for each table, of the columns that it has now. */
function queriesOf(server: Server) {
  const listed = server.onPostgres
    ? `SELECT table_name, string_agg(column_name, ', ') FROM information_schema.columns WHERE table_schema = 'public'
       AND table_name NOT IN ('tickhall_version', 'installation', 'commits') GROUP BY table_name`
    : `SELECT tables.name, group_concat(columns.name, ', ') FROM sqlite_schema AS tables, pragma_table_info(tables.name)
       AS columns WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' GROUP BY tables.name`;
  const tables = sql(server, listed).split("\n");
  return tables.map((line) => line.split("|")).map(([table, columns]) => `SELECT '${table}', ${columns} FROM ${table}`);
}

const rowsOf = (server: Server, queries: string[]) => sql(server, queries.join(";")).split("\n").sort();

const versionOf = (server: Server) =>
  Number(sql(server, server.onPostgres ? "SELECT number FROM tickhall_version" : "PRAGMA user_version"));

/** Holds the lock that a running server holds. Returns what lets it go. */
async function holdAsServer(server: Server) {
  const holder = server.onPostgres
    ? spawn(findService("psql"), ["--no-psqlrc", "--quiet", server.database])
    : spawn("flock", [join(server.dataFolder, "tickhall.lock"), "cat"]);
  holder.stdin.write("SELECT pg_advisory_lock_shared(hashtext('tickhall servers'));\n");
  await once(holder.stdout, "data");
  return () => {
    holder.stdin.end();
    return once(holder, "close");
  };
}

test("there are fixtures", () => expect(releases).toEqual(expect.arrayContaining(["0.1.0", "0.2.0"])));

test("the matches of 0.1.0 are given their purposes", async ({ unstarted: server }) => {
  installRelease("0.1.0", server);
  await server.start();
  const special = "SELECT purpose, purpose_id, variant, seats FROM matches WHERE purpose <> 'plain' ORDER BY purpose";
  expect(sql(server, special).split("\n")).toEqual(["daily|2026-12-26|daily|1", "house_run||classic|1"]);
});

for (const release of releases) {
  test(`the replays of ${release} verify`, async () => {
    const replays = readdirSync(releaseFile(release)).filter((name) => name.endsWith(".replay.json"));
    expect(replays.length).toBeGreaterThanOrEqual(14);
    for (const name of replays) {
      expect(await tickhall(["verify", releaseFile(release, name)]), name).toMatchObject({ status: 0 });
    }
  });

  test(`the database of ${release} opens whole, and its results verify`, async ({ unstarted: server }) => {
    const expected = JSON.parse(readFileSync(releaseFile(release, "expected.json"), "utf8"));
    const { account, cookie, answers, unfinished } = expected;
    installRelease(release, server);
    await server.start();

    // The fixtures of 0.1.0 have no cookie. One of that release is in passwords.spec.ts.
    if (cookie) expect((await server.anonymous().get("/me", { Cookie: cookie })).body.player.name).toBe(account);
    const player = await server.login(account);
    for (const [path, answer] of Object.entries(answers)) expect(await player.read(path), path).toMatchObject(answer);
    for (const [id, state] of Object.entries(unfinished)) {
      expect((await player.join(id)).latest.state).toMatchObject(state);
    }
    expect(await tickhall(["verify", "--data", server.dataFolder])).toMatchObject({ status: 0 });
    expectSoundFile(server);
  });

  test(`migrating ${release} changes none of its rows`, async ({ unstarted: server }) => {
    installRelease(release, server);
    // Each try at the daily keeps its seed with its match, and the tallies were only counts of `bests`.
    const queries = queriesOf(server).filter((query) => !/(daily_seeds|tallies)$/.test(query));
    const before = rowsOf(server, queries);
    expect(before.length).toBeGreaterThan(130);
    // A command migrates too, and unlike a server it does nothing else.
    expect(await tickhall(["verify", "--data", server.dataFolder])).toMatchObject({ status: 0 });
    expect(versionOf(server)).toBe(readdirSync(join(repository, "schema/sqlite")).length);
    // Two columns of `results` have become one.
    const flags = { ranked: "unranked IN ('', 'struck')", struck: "unranked = 'struck'" };
    const asBefore = queries.map((query) =>
      query.replace(/\b(ranked|struck)\b/g, (flag) => `CAST(${flags[flag]} AS INTEGER)`),
    );
    expect(rowsOf(server, asBefore)).toEqual(before);
  });
}

test("a command does not migrate a database that an older server is using", async ({ unstarted: server }) => {
  installRelease("0.1.0", server);
  const letGo = await holdAsServer(server);
  const refused = await tickhall(["verify", "--data", server.dataFolder]);
  await letGo();
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("an older Tickhall server is using it") });
  expect(versionOf(server)).toBe(1);
});
