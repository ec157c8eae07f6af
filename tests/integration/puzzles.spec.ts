import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { moveOnce } from "../support/play";
import { tickhall } from "../support/program";
import { check } from "../support/protocol";
import { expectError } from "../support/refusals";

const just = (kind) => ({ kind });
const disc = (from, to) => ({ kind: "move", from, to });
const autoplay = (on) => ({ kind: "autoplay", on });
const speed = (speed) => ({ kind: "speed", speed });

async function listMoves({ socket, id, joined }) {
  socket.send({ type: "moves", match: id });
  const { moves } = await socket.next("moves");
  for (const move of moves) check(`games/${joined.game}`, "Move", move);
  return moves;
}

async function verify(folder, replay) {
  const file = join(folder, "replay.json");
  writeFileSync(file, JSON.stringify(replay));
  return tickhall(["verify", file]);
}

const replayOf = (client, match) => client.read(`/matches/${match.id}/replay`);
const entriesOf = async (client, board) => (await client.read(`/leaderboards/${board}`)).entries;

test("Hanoi: 5 moves, undone and redone at once, are the same pegs and 15 moves after a reload", async ({
  server,
  folder,
}) => {
  const anna = await server.account("Anna");
  const first = await anna.start("hanoi", "discs-3");
  const five = [disc(0, 2), disc(0, 1), disc(2, 1), disc(0, 2), disc(1, 0)];
  for (const action of [...five, ...five.map(() => just("undo")), ...five.map(() => just("redo"))]) first.send(action);
  await first.frame((frame) => frame.acks[0] === 15);
  await server.restart();

  const match = await anna.join(first.id);
  expect(match.latest.state).toMatchObject({ pegs: [[1], [2], [3]], moves: 15, minimum: 7, puzzle: { ranked: true } });
  expect(await listMoves(match)).toEqual(five.map(({ from, to }) => ({ from, to })));

  match.send(disc(1, 2));
  const { state } = await match.act(disc(0, 2));
  const measures = { moves: 17, ticks: state.ticks };
  expect(await match.result()).toMatchObject({ ranked: true, seats: [{ measures }] });
  expect(await entriesOf(anna, "hanoi/discs-3")).toMatchObject([{ rank: 1, measures }]);
  expect(await verify(folder, await replayOf(anna, match))).toMatchObject({ status: 0 });
});

test("Hanoi: auto-solve runs again after a restart, with no old move among its own", async ({ server, folder }) => {
  const anna = await server.account("Anna");
  const match = await anna.start("hanoi", "scrambled-6");
  const { start } = match.latest.state;
  match.send(speed(1));
  match.send(autoplay(true));
  await match.frame((frame) => frame.state.moves > 0);
  expect((await match.act(just("restart"))).state).toMatchObject({
    pegs: start,
    moves: 0,
    puzzle: { autoplay: false },
  });

  match.send(speed(60));
  match.send(autoplay(true));
  expect(await match.result()).toMatchObject({ ranked: false, seats: [{ measures: { moves: 63 } }] });
  expect(await entriesOf(anna, "hanoi/scrambled-6")).toEqual([]);
  expect(await verify(folder, await replayOf(anna, match))).toMatchObject({ status: 0 });
});

test("Hanoi: a hint is the shortest way from here, and a resigned match has no measures", async ({
  server,
  folder,
}) => {
  const guest = await server.guest();
  const match = await guest.start("hanoi", "discs-3");
  match.send(disc(0, 1));
  match.send(just("hint"));
  const { state } = await match.frame((frame) => frame.state.puzzle.hint);
  expect(state.puzzle).toMatchObject({ hint: [{ from: 1, to: 2 }], ranked: false, thinking: false });
  expect((await match.act(just("step"))).state.pegs).toEqual([[3, 2], [], [1]]);

  const result = await match.resign();
  expect([result.ranked, result.seats[0].measures]).toEqual([false, {}]);
  expect(await verify(folder, await replayOf(guest, match))).toMatchObject({ status: 0 });
});

for (const kind of ["undo", "hint", "step"]) {
  test(`2048: ${kind} makes the match unranked, and its replay cannot say otherwise`, async ({ server, folder }) => {
    const anna = await server.account("Anna");
    const match = await anna.start("2048");
    expect((await moveOnce(match)).state.puzzle.ranked).toBe(true);
    match.send(just(kind));
    await match.frame(({ state }) => !state.puzzle.ranked);
    expect(await match.resign()).toMatchObject({ ranked: false });
    expect(await entriesOf(anna, "2048/classic")).toEqual([]);

    const replay = await replayOf(anna, match);
    expect(await verify(folder, replay)).toMatchObject({ status: 0 });
    expect(await verify(folder, { ...replay, ranked: true })).toMatchObject({ status: 1 });
  });
}

test("2048: autoplay stops when its player goes, and what it played verifies", async ({ server, folder }) => {
  const guest = await server.guest();
  const first = await guest.start("2048", "5x5");
  const watcher = await server.anonymous().watch(first.id);
  first.send(speed(60));
  first.send(autoplay(true));
  await watcher.frame((frame) => frame.state.moves >= 20);
  await first.socket.close();
  const { state } = await watcher.frame((frame) => frame.state.moves >= 20 && !frame.state.puzzle.autoplay);

  const match = await guest.join(first.id);
  expect(await listMoves(match)).toHaveLength(state.moves);
  expect((await match.resign()).seats[0].measures).toEqual({ score: state.score, moves: state.moves });
  expect(await verify(folder, await replayOf(guest, match))).toMatchObject({ status: 0 });
});

test("2048: a restart is refused, since a new match is the way to start over", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  await expectError(match.socket, "bad_action", { match: match.id, n: match.send(just("restart")) });
});
