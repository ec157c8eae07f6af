import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentsOf, sql, withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, moveOnce } from "../support/play";
import { tickhall } from "../support/program";
import { Server } from "../support/server";

const run = (command, data, ...rest) => tickhall([command, "--data", data, ...rest]);
const failure = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

test("a backup of a running server restores to one with its logins, results and matches", async ({
  server,
  folder,
}) => {
  const anna = await server.account("Anna");
  const unfinished = await anna.start("2048", "5x5");
  const { match } = await finish2048(anna, 0);
  const file = join(folder, "odd ?#%41 name.db");
  await withWriteLock(server, async () => expect((await run("backup", server.dataFolder, file)).status).toBe(0));
  await moveOnce(unfinished);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const restored = new Server(join(folder, "restored ?#%41"));
  expect((await run("restore", restored.dataFolder, file)).status).toBe(0);
  await restored.start();
  try {
    const again = await restored.login("Anna");
    expect((await again.read("/leaderboards/2048/classic")).entries).toMatchObject([{ match }]);
    expect((await again.join(unfinished.id)).latest.state).toEqual(unfinished.frames[0].state);
  } finally {
    await restored.stop();
  }
});

test("backup overwrites nothing, and makes no database where there is none", async ({ server, folder }) => {
  const before = readFileSync(server.database);
  expect(await run("backup", server.dataFolder, server.database)).toMatchObject(failure("exists already"));
  expect(readFileSync(server.database).equals(before)).toBe(true);
  expect(await run("backup", server.dataFolder, join(folder, "no", "copy"))).toMatchObject(failure("No such file"));
  expect(await run("backup", join(folder, "typo"), join(folder, "copy"))).toMatchObject(failure("no database"));
  expect(await run("verify", join(folder, "typo"))).toMatchObject(failure("no database"));
  expect(readdirSync(folder)).toEqual(["data"]);
});

test("restore takes only a sound Tickhall database, and only into an empty folder", async ({ server, folder }) => {
  await finish2048(await server.account("Anna"), 0);
  const [good, bad, target] = ["good", "bad", "target"].map((name) => join(folder, name));
  await run("backup", server.dataFolder, good);
  const bytes = readFileSync(good);
  const edited = (statements) => () => {
    writeFileSync(bad, bytes);
    sql({ database: bad }, statements);
  };
  // A newer shell guards the schema unless told not to.
  const unguarded = ".dbconfig defensive off\nPRAGMA writable_schema = ON";
  for (const [make, words] of [
    [() => {}, "unable to open"],
    [() => writeFileSync(bad, ""), "empty"],
    [() => writeFileSync(bad, "This is no database. ".repeat(100)), "not a database"],
    [() => writeFileSync(bad, bytes.subarray(0, bytes.length / 2)), "malformed"],
    [edited("PRAGMA user_version = 999"), "newer Tickhall"],
    [edited("DROP TABLE drafts"), "no table drafts"],
    [edited("DELETE FROM matches"), "rows that are missing"],
    [edited(`${unguarded}; DELETE FROM sqlite_schema WHERE name = 'logins_by_player'`), "damaged"],
  ]) {
    make();
    expect.soft(await run("restore", target, bad)).toMatchObject(failure(words));
    expect(existsSync(target)).toBe(false);
  }

  await server.stop();
  const before = contentsOf(server.dataFolder);
  expect(await run("restore", server.dataFolder, good)).toMatchObject(failure("not empty"));
  expect(contentsOf(server.dataFolder)).toEqual(before);
  mkdirSync(target);
  expect((await run("restore", target, good)).status).toBe(0);
});

test("verify proves every stored result, and tells an expired log from a lost one", async ({ server }) => {
  const guest = await server.guest();
  const ids = [];
  for (let count = 0; count < 4; count++) ids.push((await finish2048(guest, 0)).match);
  const [, expired, lost, forged] = ids;
  await moveOnce(await guest.start("2048"));
  const verify = async () => {
    const { status, stdout } = await run("verify", server.dataFolder, "--json");
    return { status, ...JSON.parse(stdout) };
  };
  expect(await verify()).toEqual({ status: 0, verified: true, proven: 4, expired: 0, failures: [] });

  sql(
    server,
    `DELETE FROM logs WHERE match_id = '${expired}'; UPDATE matches SET log_expired = 1 WHERE id = '${expired}'`,
  );
  expect(await verify()).toMatchObject({ status: 0, proven: 3, expired: 1 });

  sql(server, `DELETE FROM logs WHERE match_id = '${lost}'`);
  sql(server, `UPDATE results SET measures = json_set(measures, '$.score', 9999) WHERE match_id = '${forged}'`);
  const { failures, ...counts } = await verify();
  expect(counts).toEqual({ status: 1, verified: false, proven: 1, expired: 1 });
  expect(Object.fromEntries(failures.map(({ match, error }) => [match, error]))).toEqual({
    [lost]: "Its log is lost.",
    [forged]: expect.stringContaining("9999"),
  });
  expect(await run("verify", server.dataFolder)).toMatchObject(failure(lost));
});
