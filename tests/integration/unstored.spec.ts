import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resultOf } from "../support/accounts";
import { days, MovableClock } from "../support/clock";
import { sql, storedProgress, withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { logLines } from "../support/monitoring";
import { moveOnce, scoreAbove } from "../support/play";
import { tickhall } from "../support/program";
import { Server } from "../support/server";
import { endUnannounced, stopWhileLocked, unstoredFiles } from "../support/unstored";

test.use({ flags: "--threads 2" });

test("what waits when the server stops on a locked database is stored at the next start, once", async ({ server }) => {
  const anna = await server.account("Anna");
  const [earlier, goingOn] = [await anna.start("2048"), await anna.start("2048", "5x5")];
  await moveOnce(earlier);
  await expect.poll(() => storedProgress(server).get(earlier.id)?.log.length).toBe(1);
  const scores = new Map<string, number>();
  await stopWhileLocked(server, async () => {
    for (const match of [earlier, await anna.start("2048", "6x6")]) scores.set(match.id, await endUnannounced(match));
    await scoreAbove(goingOn, 8);
  });
  expect(earlier.socket.all("result")).toEqual([]);
  const kept = unstoredFiles(server).map((file) => ({
    file,
    mode: statSync(file).mode & 0o777,
    text: readFileSync(file),
  }));

  await server.start();
  expect((await anna.read("/leaderboards/2048/classic")).entries).toMatchObject([{ match: earlier.id }]);
  for (const [match, score] of scores)
    expect((await resultOf(anna, match)).seats).toMatchObject([{ measures: { score } }]);
  const resumed = await anna.join(goingOn.id);
  expect(resumed.latest.state).toEqual(goingOn.latest.state);
  expect(kept).toMatchObject([{ mode: 0o600 }]);
  expect(unstoredFiles(server)).toEqual([]);

  // As if the server had died between storing the file and removing it.
  const { state } = await moveOnce(resumed);
  await server.stop();
  writeFileSync(kept[0].file, kept[0].text);
  await server.start();
  const again = await anna.join(goingOn.id);
  expect(again.latest.state).toEqual(state);
  await again.resign();
  expect(sql(server, "SELECT count(*) FROM results")).toBe("3");
  expect((await tickhall(["verify", "--data", server.dataFolder])).stdout).toContain("3 verified");
});

test("a result that is stored a week later is dated at the stop", async ({ folder }) => {
  const clock = new MovableClock(folder);
  const server = new Server(join(folder, "data"), [], { env: clock.env });
  try {
    await server.start();
    const anna = await server.account("Anna");
    const match = await anna.start("2048");
    await stopWhileLocked(server, async () => void (await endUnannounced(match)));
    const stopped = Date.now();
    clock.shift(days(8));
    await server.start();

    expect(Number(sql(server, "SELECT finished_at FROM results"))).toBeLessThanOrEqual(stopped);
    const entriesOf = async (period: string) =>
      (await anna.read(`/leaderboards/2048/classic?period=${period}`)).entries;
    expect(await entriesOf("all")).toMatchObject([{ match: match.id }]);
    expect([await entriesOf("day"), await entriesOf("week")]).toEqual([[], []]);
  } finally {
    await server.stop();
  }
});

test("the file stays while the database is still locked, and a damaged one holds nothing up", async ({ server }) => {
  test.skip(server.onPostgres, "A server does not start on a locked PostgreSQL in any case");
  const guest = await server.guest();
  const match = await guest.start("2048");
  await stopWhileLocked(server, async () => void (await endUnannounced(match)));
  await withWriteLock(server, async () => {
    const refused = await tickhall(["serve", "--port", "0", "--data", server.dataFolder]);
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/results that wait.*database is locked/),
    });
  });
  const copy = await tickhall([
    "copy",
    "--data",
    server.dataFolder,
    "--database",
    "postgres:///unused?host=/nonexistent",
  ]);
  expect(copy).toMatchObject({ status: 1, stderr: expect.stringContaining("Results still wait") });

  const [file] = unstoredFiles(server);
  const damaged = file.replace(".json", "-cut.json");
  writeFileSync(damaged, readFileSync(file).subarray(0, 100));
  await server.start();
  expect(await resultOf(guest, match.id)).toMatchObject({ ranked: true });
  await expect.poll(() => logLines(server, "is damaged")).toMatchObject([{ file: damaged }]);
});
