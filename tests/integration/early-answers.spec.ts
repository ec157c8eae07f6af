import { tcpOf } from "../support/bad-neighbours";
import { expect, test } from "../support/fixtures";
import type { MatchView } from "../support/socket";
import { beginMatch, untilRunning } from "../support/together";

// On one shard, the order of a socket's messages shows what waited for a tick.
test.use({ flags: "--threads 1" });

const shuttle = (count: number) => ({ kind: "move", from: count % 2, to: 1 - (count % 2) });

/** Makes moves with a ping in the same packet, and returns the ticks of the answers that came before the pongs. */
async function ticksOfEarlyAnswers(match: MatchView) {
  const { socket } = match;
  const ticks = [];
  while (match.n < 10) {
    tcpOf(socket).cork();
    match.send(shuttle(match.n));
    const pinged = socket.ping();
    tcpOf(socket).uncork();
    await pinged;
    const pong = socket.received.findLastIndex(({ type }) => type === "pong");
    ticks.push(socket.received.slice(0, pong).find(({ acks }) => acks?.[0] === match.n)?.tick);
  }
  return ticks;
}

async function loggedTicks(player, match: MatchView) {
  const { log } = await player.read(`/matches/${match.id}/replay`);
  return log.filter(({ action }) => action).map(({ tick }) => tick);
}

test("a solo move is answered at once, with the tick that the log and the replay give it", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("hanoi", "discs-3");
  const ticks = await ticksOfEarlyAnswers(match);
  await match.resign();
  expect(await loggedTicks(guest, match)).toEqual(ticks);
  const { frames } = await guest.read(`/matches/${match.id}/frames`);
  expect(frames.slice(1)).toEqual(match.frames.slice(1).map(({ tick, state }) => ({ tick, state })));
});

test("a racer's move is answered at once, and reaches the others too", async ({ server }) => {
  const guest = await server.guest();
  const [racer, rival] = await beginMatch([guest, await server.guest()], "hanoi", "discs-3");
  const spectator = await server.anonymous().watch(racer.id);
  await untilRunning([racer]);
  const ticks = await ticksOfEarlyAnswers(racer);
  for (const other of [rival, spectator]) await other.frame(({ state }) => state.boards[0].moves === ticks.length);
  await Promise.all([racer.resign(), rival.resign()]);
  expect(await loggedTicks(guest, racer)).toEqual(ticks);
});

test("a program that moves at each answer stays under the limit on messages, match after match", async ({ server }) => {
  const socket = await (await server.guest()).connect();
  for (let round = 0; round < 8; round++) {
    const match = await socket.start("hanoi", "discs-3");
    while (match.n < 45) await match.act(shuttle(match.n));
  }
  expect(socket.all("error")).toEqual([]);
});

test("a flood of moves gets a frame a tick, after a burst", async ({ server }) => {
  const match = await (await server.guest()).start("hanoi", "discs-3");
  const began = performance.now();
  while (match.n < 249) match.send(shuttle(match.n));
  await match.act(shuttle(match.n));
  const ticksPassed = Math.ceil(((performance.now() - began) * 60) / 1000);
  expect(match.latest.state.moves).toBe(250);
  expect(match.frames.length).toBeLessThan(60 + ticksPassed + 10);
});
