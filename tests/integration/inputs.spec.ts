import { tcpOf } from "../support/bad-neighbours";
import { expect, test } from "../support/fixtures";
import { boost, move, moveOnce, sweep, turn } from "../support/play";
import { expectError } from "../support/refusals";

async function loggedInputs(client, match) {
  await match.resign();
  return (await client.read(`/matches/${match.id}/replay`)).log.filter((entry) => entry.action);
}

test("an input sent again counts once, on the same socket or the next", async ({ server }) => {
  const guest = await server.guest();
  const first = await guest.start("2048");
  await sweep(first);
  first.n = 0;
  await sweep(first);
  await first.socket.close();

  const second = await guest.join(first.id);
  expect(second.latest).toMatchObject({ acks: [4], state: first.latest.state });
  second.n = 0;
  await sweep(second);
  const { state } = await moveOnce(second);
  expect(state.moves).toBe(first.latest.state.moves + 1);
  expect(await loggedInputs(guest, second)).toHaveLength(state.moves);
  expect([...first.socket.all("error"), ...second.socket.all("error")]).toEqual([]);
});

test("a gap in the numbers is refused, and the right number still works", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  match.socket.send({ type: "input", match: match.id, n: 7, action: move("left") });
  await expectError(match.socket, "out_of_order", { match: match.id, n: 7 });
  expect((await moveOnce(match)).state.moves).toBe(1);
});

test("inputs that come together apply in order", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  const actions = Array.from({ length: 20 }, (_, index) => boost(index % 2 === 0));
  for (const action of actions) match.send(action);
  await match.frame((frame) => frame.acks[0] === actions.length);
  expect(await loggedInputs(guest, match)).toMatchObject(actions.map((action, index) => ({ n: index + 1, action })));
});

test("an early input is held until its tick, and those behind it too", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  const tick = match.latest.tick + 25;
  match.send(turn("up"), { tick });
  await match.act(turn("right"));
  const [held, behind] = await loggedInputs(guest, match);
  expect(held.tick).toBeGreaterThanOrEqual(tick);
  expect(behind.tick).toBeGreaterThanOrEqual(held.tick);
});

test("an input is held for 30 ticks at most", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  // In one packet, so that the first shows when the second came, however slow the machine.
  tcpOf(match.socket).cork();
  match.send(turn("up"));
  const answered = match.act(turn("right"), { tick: 1_000_000 });
  tcpOf(match.socket).uncork();
  await answered;
  const [prompt, held] = await loggedInputs(guest, match);
  // A few ticks may be caught up between the two.
  expect(held.tick - prompt.tick).toBeGreaterThanOrEqual(29);
  expect(held.tick - prompt.tick).toBeLessThan(40);
});

test("a late input never rewinds the match", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  const earlier = await match.act(turn("up"), { tick: 10 });
  await match.act(turn("right"), { tick: 1 });
  expect((await loggedInputs(guest, match))[1].tick).toBeGreaterThan(earlier.tick);
});

test("a score, a board or a seed from the client is not believed", async ({ server }) => {
  const guest = await server.guest();
  const socket = await guest.connect();
  const claims = { seed: "0".repeat(64), score: 9999, measures: { score: 9999 }, setup: { size: 8 } };
  socket.ws.send(JSON.stringify({ type: "start", game: "2048", variant: "classic", ...claims }));
  const { match, setup } = await socket.next("joined");
  socket.ws.send(JSON.stringify({ type: "resign", match, ...claims }));
  expect((await socket.next("result")).seats[0].measures).toEqual({ score: 0, moves: 0 });
  expect(setup.size).toBe(4);
  expect((await guest.read(`/matches/${match}/replay`)).seed).not.toBe(claims.seed);
});
