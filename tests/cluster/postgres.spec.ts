import { once } from "node:events";
import { readdirSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { dump, sql } from "../support/database";
import { freeze, thaw } from "../support/freeze";
import { logLines, metric, readiness } from "../support/monitoring";
import { finish2048, scoreAbove, untilStored } from "../support/play";
import { binary, repository, tickhall } from "../support/program";
import { Server } from "../support/server";
import { at, expect, test } from "./support";

const serve = (database: string, ...flags: string[]) =>
  tickhall(["serve", "--port", "0", "--database", database, ...flags]);

async function expectSentence(run, words: RegExp, status = 1) {
  const end = await run;
  expect(end.stderr).toMatch(/^[^\n]*\.\n$/);
  expect(end.stderr).toMatch(words);
  expect(end.stderr).not.toMatch(/hunter|sesame/);
  expect(end.status).toBe(status);
}

test("the unit tests of storage pass on PostgreSQL too", async ({ cluster }) => {
  const suites = ["Database", "Archive", "Ranking", "Expiries", "ProgressBufferTest"];
  const { status, stdout } = await tickhall([`--gtest_filter=${suites.map((suite) => `${suite}.*`).join(":")}`], {
    binary: `${binary}_tests`,
    env: { TEST_DATABASE: cluster.database },
  });
  expect(status, stdout).toBe(0);
  for (const suite of suites) expect(stdout).toContain(`OK ] ${suite}.`);
  expect(Number(/PASSED {2}\] (\d+)/.exec(stdout)[1])).toBeGreaterThan(20);
});

test("servers that start together migrate once", async ({ cluster, folder }) => {
  const flags = ["--threads", "1", "--database", cluster.database, "--bus", cluster.nats.url];
  cluster.servers.push(...[1, 2, 3, 4].map(() => new Server(folder, flags)));
  await Promise.all(cluster.servers.map((server) => server.start()));
  await cluster.untilInContact();
  const migrations = readdirSync(join(repository, "schema/postgresql")).length;
  expect(sql(cluster, "SELECT number FROM tickhall_version; SELECT count(*) FROM installation")).toBe(
    `${migrations}\n1`,
  );
});

test("servers share a database only if all have a bus", async ({ cluster, a: _running }) => {
  await expectSentence(serve(cluster.database), /another server is using it.*--bus/);
  await expectSentence(tickhall(["serve", "--bus", cluster.nats.url]), /--bus needs --database/, 2);
});

test("a server that is alone stores nothing once another has slipped in", async ({ cluster, folder }) => {
  const [first, second] = [1, 2].map(() => new Server(folder, ["--database", cluster.database]));
  cluster.servers.push(first, second);
  await first.start();
  await freeze(first);
  await cluster.postgres.kill();
  await cluster.postgres.start();
  await second.start();
  await second.stop();
  thaw(first);
  await expect.poll(() => readiness(first)).toMatch(/^503.*another server has used the database/);
});

test("a wrong database gives one sentence without the password", async ({ cluster }) => {
  const as = (login: string) => cluster.database.replace("tickhall@", `${login}@`);
  await expectSentence(serve(as("anna:hunter2")), /password authentication failed/);
  await expectSentence(serve(`${as("tickhall:hunter2")}x`), /does not exist/);
  await expectSentence(serve(`${cluster.database}&password=hunter2`), /does not exist/);
  await expectSentence(serve(as("annahunter2")), /password/);
  await expectSentence(serve(as("anna:open@sesame")), /%40/);
  await expectSentence(serve(as("anna:hunter/sesame")), /%2F/);
  await expectSentence(serve(as("anna:hunter%zz")), /not well formed/);
  await expectSentence(serve(`${as("anna:hunter2")}?sesame=1`), /not well formed/);
  await expectSentence(serve("mysql://anna:hunter2@localhost"), /must be a URL such as postgres/, 2);

  const ascii = cluster.postgres.createDatabase("TEMPLATE template0 LOCALE_PROVIDER libc ENCODING SQL_ASCII");
  await expectSentence(serve(ascii), /not UTF8/);
  sql(cluster, "CREATE TABLE invoices (id INTEGER)");
  await expectSentence(serve(cluster.database), /not a Tickhall database/);
  await cluster.postgres.kill();
  await expectSentence(serve(as("tickhall:hunter2")), /No such file|refused/);
});

/** Stands before PostgreSQL, and once breaks the connection that commits a result: before or after the COMMIT is sent. */
async function startBreakingRelay(socketFile: string, when: string) {
  let broken = false;
  /** Its name is in the last statement before each COMMIT. */
  let writer = "";
  const relay = createServer((client) => {
    const database = connect(socketFile);
    let stage = "idle";
    for (const end of [client, database]) end.on("error", () => {});
    client.on("close", () => database.end());
    database.pipe(client);
    client.on("data", (data) => {
      const breaks = !broken && stage === "marked";
      if (data.includes("INSERT INTO results")) stage = "storing";
      else if (stage === "storing" && data.includes(writer)) stage = "marked";
      if (!(breaks && when === "before")) database.write(data);
      if (breaks) {
        broken = true;
        client.destroy();
      }
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  return {
    port: (relay.address() as AddressInfo).port,
    expectWriter(name: string) {
      writer = name;
    },
    hasBroken: () => broken,
    close: () => relay.close(),
  };
}

for (const when of ["before", "after"]) {
  test(`a result is stored and told once if the line breaks just ${when} its COMMIT`, async ({ cluster, folder }) => {
    const relay = await startBreakingRelay(join(cluster.postgres.folder, ".s.PGSQL.5432"), when);
    const server = new Server(folder, ["--database", `postgres://tickhall@127.0.0.1:${relay.port}/hall1`]);
    await server.start();
    try {
      const match = await (await server.guest()).start("2048");
      await scoreAbove(match, 20);
      relay.expectWriter(sql(cluster, "SELECT writer FROM commits"));
      const result = await match.resign();
      expect(relay.hasBroken()).toBe(true);
      expect(result.seats).toMatchObject([{ measures: { score: match.latest.state.score } }]);
      expect(sql(cluster, "SELECT count(*) FROM results")).toBe("1");
      expect(await metric(server, "commit_failures_total")).toBe(when === "before" ? 1 : 0);
      expect(logLines(server, "lost its latest moves")).toEqual([]);
    } finally {
      await server.stop();
      relay.close();
    }
    expect((await tickhall(["verify", "--database", cluster.database])).stdout).toContain("1 verified");
  });
}

test("copy moves an installation into PostgreSQL, logins and unfinished matches too", async ({ cluster, server }) => {
  const anna = await server.account("Anna");
  const bot = await anna.bot("Robo");
  const draft = { name: "a\u0000b\u0001", code: "?lvl=1&code=", revision: 0 };
  await anna.request("PUT", "/me/drafts/manufactoria/no-red/d", draft);
  await finish2048(anna, 20);
  await finish2048(bot, 0);
  const unfinished = await anna.start("2048", "5x5");
  await scoreAbove(unfinished, 20);
  await untilStored(anna, unfinished);
  sql(
    server,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450)
     INSERT INTO players (id, kind, name, created_at, heir_id) SELECT '!' || i, 'guest', 'G', 0, '${anna.player.id}' FROM n`,
  );
  const pages = ["/me", "/me/export", "/me/drafts/manufactoria/no-red", "/leaderboards/2048/classic?around=me"];
  const before = await Promise.all(pages.map((page) => anna.read(page)));
  expect(before[2].drafts).toMatchObject([{ name: draft.name }]);

  const copy = (...flags) => tickhall(["copy", "--data", server.dataFolder, "--database", cluster.database, ...flags]);
  await expectSentence(copy(), /Another server is using the data folder/);
  await server.stop();
  const { status, stdout, stderr } = await copy("--json");
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).rows).toMatchObject({ players: 452, logins: 2, results: 2, matches: 3, drafts: 1 });
  await expectSentence(copy(), /not empty/);

  const moved = await cluster.add();
  expect(await Promise.all(pages.map((page) => at(moved, anna).read(page)))).toEqual(before);
  expect(dump(moved)).toContain("$argon2id$");
  await moved.login("Anna");
  const again = await at(moved, anna).join(unfinished.id);
  expect(again.latest.state).toEqual(unfinished.latest.state);
  await cluster.expectProven(await again.resign());
  expect((await tickhall(["verify", "--database", cluster.database])).stdout).toContain("3 verified");
});

test("both schemas have the same columns and indexes", async ({ cluster, server, a: _migrated }) => {
  const inSqlite = sql(
    server,
    `SELECT t.name || '.' || c.name FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
       WHERE t.type IN ('table', 'view') AND t.name NOT LIKE 'sqlite%' AND t.name <> 'rank_changes'
     UNION SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL`,
  );
  const inPostgres = sql(
    cluster,
    `SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public'
       AND table_name NOT IN ('tickhall_version', 'commits', 'installation', 'servers', 'allowances')
     UNION SELECT indexname FROM pg_indexes
       WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)`,
  );
  expect(inPostgres.split("\n").sort()).toEqual(inSqlite.split("\n").sort());
});
