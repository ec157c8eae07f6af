import { expect, test } from "../support/fixtures";
import { move, moveOnce } from "../support/play";
import { expectError } from "../support/refusals";

const tiles = (state) => state.cells.flat().filter(Boolean);
const total = (state) => tiles(state).reduce((sum, tile) => sum + tile, 0);

for (const [variant, size] of Object.entries({ classic: 4, crowded: 4, "3x3": 3, "5x5": 5, "6x6": 6, "8x8": 8 })) {
  const opening = variant === "crowded" ? 4 : 2;
  test(`${variant} opens with ${opening} small tiles`, async ({ server }) => {
    const guest = await server.guest();
    const { joined, latest } = await guest.start("2048", variant);
    expect(joined).toMatchObject({ game: "2048", variant, seat: 0, players: [guest.player], setup: { size } });
    expect(latest.state.cells.map((row) => row.length)).toEqual(Array(size).fill(size));
    expect(latest).toMatchObject({ acks: [0], state: { score: 0, moves: 0, over: false } });
    expect(tiles(latest.state).map((tile) => tile === 2 || tile === 4)).toEqual(Array(opening).fill(true));
  });
}

test("each frame says which tile went where, and the score is what merged", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  for (let count = 0; count < 20; count++) {
    const before = match.latest.state;
    const { cells, score, last } = (await moveOnce(match)).state;

    const expected = before.cells.map((row) => row.map(() => 0));
    let merged = 0;
    for (const { from, to, value } of last.slides) {
      expect(before.cells[from[0]][from[1]]).toBe(value);
      if (expected[to[0]][to[1]] > 0) merged += 2 * value;
      expected[to[0]][to[1]] += value;
    }
    const added = total({ cells }) - total(before);
    expect([2, 4]).toContain(added);
    expected[last.added[0]][last.added[1]] = added;
    expect({ cells, score }).toEqual({ cells: expected, score: before.score + merged });
  }
});

test("a blocked move is acknowledged, changes nothing and is not logged", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  let before = match.latest.state;
  while ((await match.act(move("left"))).state.moves > before.moves) before = match.latest.state;

  expect(match.latest.state).toEqual(before);
  if (!before.over) await match.resign();
  expect(match.socket.all("error")).toEqual([]);
  const { log } = await guest.read(`/matches/${match.id}/replay`);
  expect(log.filter((entry) => entry.action)).toHaveLength(before.moves);
});

test("a match ends by itself when no move is left", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048", "crowded");
  while (!match.latest.state.over) await moveOnce(match, ["up", "down", "left", "right"]);

  const { cells, score, moves } = match.latest.state;
  expect(cells.flat()).not.toContain(0);
  expect(await match.result()).toMatchObject({
    ranked: true,
    seats: [{ player: guest.player, measures: { score, moves }, rank: 1 }],
  });
  match.send(move("left"));
  await expectError(match.socket, "match_over", { match: match.id });
});

test("a match at rest sends nothing while its tick runs on", async ({ server }) => {
  const guest = await server.guest();
  const resting = await guest.start("2048");
  const snake = await resting.socket.start("snake");
  await snake.frame((frame) => frame.state.phase === "running");
  expect(resting.frames).toHaveLength(1);
  expect((await moveOnce(resting)).tick).toBeGreaterThanOrEqual(180);
});

test("no two matches share a seed", async ({ server }) => {
  const guest = await server.guest();
  const seeds = new Set();
  for (let count = 0; count < 5; count++) {
    const { match } = await (await guest.start("2048")).resign();
    seeds.add((await guest.read(`/matches/${match}/replay`)).seed);
  }
  expect(seeds.size).toBe(5);
});
