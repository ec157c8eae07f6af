import { sql, withLock, withWriteLock } from "../support/database";
import { pause, startPausedSnake, untilStored } from "../support/play";
import type { MatchView } from "../support/socket";
import { at, expect, test } from "./support";

const idsOf = async (client) => (await client.read("/me/matches")).matches.map(({ id }) => id);

async function untilWaitingForLocks(server, count: number) {
  const waiting = () => Number(sql(server, "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"));
  await expect.poll(waiting, { intervals: [20] }).toBeGreaterThanOrEqual(count);
}

test("of two solo starts on two servers the newer stays, whichever is stored first", async ({ a, b }) => {
  const [player, other] = [await a.guest(), await a.guest()];
  const blocker = await other.start("2048");
  await untilStored(other, blocker);
  let older: MatchView;
  let newer: MatchView;
  await withLock(a, `BEGIN; SELECT 1 FROM seats WHERE match_id = '${blocker.id}' FOR UPDATE`, async () => {
    blocker.socket.send({ type: "resign", match: blocker.id });
    await untilWaitingForLocks(a, 1);
    older = await player.start("2048");
    newer = await at(b, player).start("2048");
    await untilStored(at(b, player), newer);
  });
  expect((await Promise.any([older.result(), newer.result()])).match).toBe(older.id);
  expect(await idsOf(player)).toEqual([newer.id]);

  await withWriteLock(a, async () => {
    older = await player.start("hanoi", "discs-3");
    newer = await at(b, player).start("hanoi", "discs-3");
    await untilWaitingForLocks(a, 2);
  });
  expect((await Promise.any([older.result(), newer.result()])).match).toBe(older.id);
});

test("a silent socket pauses its Snake on another server", async ({ cluster, a, b }) => {
  const guest = await a.guest();
  const started = await startPausedSnake(guest);
  await untilStored(guest, started);
  const match = await at(b, guest).join(started.id);
  match.socket.send({ type: "alive" });
  match.send(pause(false));
  const { state } = await match.frame((frame) => frame.state.lost || frame.state.ending);
  expect(state).toMatchObject({ phase: "paused", lost_lines: 1 });
  await cluster.expectProven(await match.resign());
});
