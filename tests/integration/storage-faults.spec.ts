import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resultOf } from "../support/accounts";
import { send } from "../support/client";
import { contentsOf, sql, withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { freeze, thaw } from "../support/freeze";
import { logLines, metric, readiness } from "../support/monitoring";
import { moveOnce, scoreAbove, untilStored } from "../support/play";
import { tickhall } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";
import { Server } from "../support/server";
import { endUnannounced } from "../support/unstored";

test.use({ flags: "--threads 1" });

/** `during` brings the fault about while its work runs. */
async function expectToOutlast(server, reason, during) {
  const anna = await server.account("Anna");
  const [ending, goingOn] = [await anna.start("2048"), await anna.start("2048", "5x5")];
  await scoreAbove(ending, 0);
  expect(await readiness(server)).toBe("200 ok");

  await during(async () => {
    await expect.poll(() => readiness(server)).toMatch(reason);
    ending.socket.send({ type: "resign", match: ending.id });
    await ending.frame((frame) => frame.state.over);
    await expect.poll(() => readiness(server)).toMatch(/^503 not ready: matches cannot be stored/);
    const toStranger = await send(server.url, "GET", "/readyz", { "X-Forwarded-For": "203.0.113.7" });
    expect(toStranger.status).toBe(503);
    expect(toStranger.text).toMatch(/^not ready: (matches cannot be stored|the database takes no writes)\n$/);
    await scoreAbove(goingOn, 20);
    await moveOnce(await anna.start("2048", "6x6"));
    await expect.poll(() => metric(server, "commit_failures_total")).toBeGreaterThan(4);
    expect(await metric(server, "unstored_writes")).toBeGreaterThan(0);
    expect((await send(server.url, "GET", "/healthz")).status).toBe(200);
    expect(ending.socket.all("result")).toEqual([]);
  });

  const { seats } = await ending.result();
  await expect.poll(() => readiness(server)).toBe("200 ok");
  await goingOn.resign();
  expect((await anna.read("/leaderboards/2048/classic")).entries).toMatchObject([{ measures: seats[0].measures }]);
  expect(sql(server, "SELECT count(*) FROM results; PRAGMA integrity_check")).toBe("2\nok");
  expect((await tickhall(["verify", "--data", server.dataFolder])).stdout).toContain("2 verified");
  expect(logLines(server, "cannot be stored")[0].why).toMatch(reason);
  expect(logLines(server, "stored again")).not.toEqual([]);
  expect(logLines(server).length).toBeLessThan(20);
}

test("play outlasts a locked database", async ({ server }) => {
  await expectToOutlast(server, /database is locked/, (work) => withWriteLock(server, work));
});

test("play outlasts a limit on the size of files", async ({ server }) => {
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  await expectToOutlast(server, /disk I\/O error/, async (work) => {
    limit(1);
    await expectRefusal(server.anonymous().post("/guests"), 503, "busy");
    await work().finally(() => limit("unlimited"));
  });
});

test("play outlasts a full disk, and results outlast a stop on one", async ({ folder }) => {
  const disk = join(folder, "disk");
  mkdirSync(disk);
  test.skip(spawnSync("mount", ["-t", "tmpfs", "-o", "size=24m", "tmpfs", disk]).status !== 0, "Mounting takes root");
  const server = new Server(join(disk, "data"), ["--threads", "1"]);
  try {
    await server.start();
    const whileFull = async (work) => {
      expect(() => writeFileSync(join(disk, "filler"), Buffer.alloc(24 << 20))).toThrow("ENOSPC");
      await work();
      rmSync(join(disk, "filler"));
    };
    await expectToOutlast(server, /disk is full/, whileFull);

    const guest = await server.guest();
    const match = await guest.start("2048");
    let score = 0;
    await whileFull(async () => {
      await expect.poll(() => readiness(server)).toMatch(/disk is full/);
      score = await endUnannounced(match);
      await expect(server.stop()).rejects.toThrow(/did not exit cleanly \(1\)/);
    });
    await server.start();
    expect((await resultOf(guest, match.id)).seats).toMatchObject([{ measures: { score } }]);
  } finally {
    await server.kill();
    execFileSync("umount", ["--lazy", disk]);
  }
});

test("a match that can never be stored holds up no other, and goes on from what was stored", async ({ server }) => {
  const guests = await Promise.all([0, 1, 2, 3, 4].map(() => server.guest()));
  const matches = await Promise.all(guests.map((guest) => guest.start("2048")));
  const [bad] = matches.splice(2, 1);
  await untilStored(guests[2], bad);
  sql(
    server,
    `CREATE TRIGGER no BEFORE INSERT ON results WHEN NEW.match_id = '${bad.id}'
     BEGIN SELECT RAISE(ABORT, 'not this one'); END`,
  );
  // The lock gathers them into one batch.
  await withWriteLock(server, async () => {
    for (const match of [matches[0], matches[1], bad, matches[2], matches[3]]) {
      await moveOnce(match);
      match.socket.send({ type: "resign", match: match.id });
      await match.frame((frame) => frame.state.over);
    }
  });
  for (const match of matches) await match.result();
  await expectError(bad.socket, "internal", { match: bad.id });
  await expect.poll(() => logLines(server, "A match cannot")).toMatchObject([{ match: bad.id, why: "not this one" }]);
  await expect.poll(() => readiness(server)).toBe("200 ok");

  sql(server, "DROP TRIGGER no");
  await (await guests[2].join(bad.id)).resign();
  expect((await tickhall(["verify", "--data", server.dataFolder])).stdout).toContain("5 verified");
  await expect.poll(() => metric(server, "matches")).toBe(0);
});

async function expectRefusedUntouched(server, args, words) {
  const before = contentsOf(server.dataFolder);
  const end = await tickhall([...args, "--data", server.dataFolder]);
  expect(end).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(words) });
  expect(contentsOf(server.dataFolder)).toEqual(before);
}

for (const end of ["stop", "kill"]) {
  test(`a newer database is refused with every byte untouched, after a ${end}`, async ({ server, folder }) => {
    await server.guest();
    sql(server, "PRAGMA user_version = 999");
    await server[end]();
    for (const args of [["serve", "--port", "0"], ["verify"], ["backup", join(folder, "copy")]]) {
      await expectRefusedUntouched(server, args, "newer Tickhall");
    }
  });
}

test("another program's database is refused untouched", async ({ server }) => {
  await server.stop();
  sql(server, "PRAGMA user_version = 0");
  await expectRefusedUntouched(server, ["serve", "--port", "0"], "not a Tickhall database");
});

test("a folder in use is refused untouched", async ({ server }) => {
  await server.guest();
  await freeze(server); // So that only the second could change anything.
  try {
    await expectRefusedUntouched(server, ["serve", "--port", "0"], "Another server is using");
  } finally {
    thaw(server);
  }
  await server.guest();
});
