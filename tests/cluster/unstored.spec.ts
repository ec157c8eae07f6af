import { rmSync } from "node:fs";
import { resultOf } from "../support/accounts";
import { logLines } from "../support/monitoring";
import { moveOnce, scoreAbove, untilStored } from "../support/play";
import { endUnannounced, stopWhileLocked, unstoredFiles } from "../support/unstored";
import { at, expect, reentered, test } from "./support";

async function stopWhileAway(server, work, cluster) {
  await cluster.postgres.kill();
  await work();
  await expect(server.stop()).rejects.toThrow(/did not exit cleanly \(1\)/);
  await cluster.postgres.start();
}

for (const [how, stopDuring] of Object.entries({ locked: stopWhileLocked, away: stopWhileAway })) {
  test(`the others store what a server could not, when it stops while PostgreSQL is ${how}`, async ({
    cluster,
    a,
    b,
  }) => {
    const c = await cluster.add();
    const anna = await b.account("Anna");
    const socket = await anna.connect();
    const [ended, goingOn] = [await socket.start("2048"), await socket.start("2048", "5x5")];
    for (const match of [ended, goingOn]) await untilStored(anna, match);
    const spectator = await a.anonymous().watch(goingOn.id);
    const scores = new Map<string, number>();
    const play = async () => {
      for (const match of [ended, await socket.start("2048", "6x6")]) scores.set(match.id, await endUnannounced(match));
      await scoreAbove(goingOn, goingOn.latest.state.score + 8);
    };
    await stopDuring(b, play, cluster);

    expect((await reentered(spectator)).latest.state).toEqual(goingOn.latest.state);
    const resumed = await at(c, anna).join(goingOn.id);
    expect(resumed.latest.state).toEqual(goingOn.latest.state);
    for (const [match, score] of scores) {
      const result = await resultOf(at(a, anna), match);
      expect(result.seats).toMatchObject([{ measures: { score } }]);
      await cluster.expectProven(result);
    }

    // Its own file is then of no use, and does no harm.
    await moveOnce(resumed);
    await b.start();
    expect(unstoredFiles(b)).toEqual([]);
    await cluster.expectProven(await resumed.resign());
    for (const server of [a, b, c]) expect(logLines(server, "cannot be stored.")).toEqual([]);
  });
}

test("a server that stops too keeps what it was handed", async ({ cluster, a, b }) => {
  const anna = await b.account("Anna");
  const match = await anna.start("2048");
  await untilStored(anna, match);
  await cluster.postgres.kill();
  const score = await endUnannounced(match);
  await expect(b.stop()).rejects.toThrow(/did not exit cleanly \(1\)/);
  for (const file of unstoredFiles(b)) rmSync(file);
  await expect(a.stop()).rejects.toThrow(/did not exit cleanly \(1\)/);

  await cluster.postgres.start();
  await a.start();
  expect((await resultOf(at(a, anna), match.id)).seats).toMatchObject([{ measures: { score } }]);
});

test("a file that others have stored does not hide a later one of the same match", async ({ a, b }) => {
  const anna = await b.account("Anna");
  const match = await anna.start("2048");
  await untilStored(anna, match);
  await stopWhileLocked(b, async () => void (await moveOnce(match)));
  const resumed = await at(a, anna).join(match.id);
  let score = 0;
  await stopWhileLocked(a, async () => {
    score = await endUnannounced(resumed);
  });
  expect(unstoredFiles(a)).toHaveLength(2);

  await b.start();
  expect((await resultOf(anna, match.id)).seats).toMatchObject([{ measures: { score } }]);
});

test("a server that could reach no other stores its results later, unless another took the match over", async ({
  cluster,
  a,
  b,
}) => {
  const anna = await b.account("Anna");
  const [left, takenOver] = [await anna.start("2048"), await anna.start("2048", "5x5")];
  for (const match of [left, takenOver]) await untilStored(anna, match);
  let score = 0;
  await stopWhileLocked(b, async () => {
    score = await endUnannounced(left);
    await endUnannounced(takenOver);
    await cluster.nats.kill();
  });
  await cluster.nats.start();
  const elsewhere = await at(a, anna).join(takenOver.id);
  expect(elsewhere.latest.state.over).toBe(false);

  await b.start();
  const result = await resultOf(at(a, anna), left.id);
  expect(result.seats).toMatchObject([{ measures: { score } }]);
  await cluster.expectProven(result);
  expect(unstoredFiles(b)).toEqual([]);

  await moveOnce(elsewhere);
  await cluster.expectProven(await elsewhere.resign());
});
