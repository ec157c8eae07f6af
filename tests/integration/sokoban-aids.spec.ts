import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { expectError } from "../support/refusals";
import { addLevel, paste, playMoves, room } from "../support/sokoban";

const fromStart = (lurd: string) => ({ ...paste(lurd), from_start: true });

async function verify(folder: string, replay) {
  const file = join(folder, "replay.json");
  await writeFile(file, JSON.stringify(replay));
  return (await tickhall(["verify", file])).status;
}

test("a line from the start restarts the board only if it can be played", async ({ server, folder }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, room));
  const { state } = await match.act(paste("drR"));
  expect((await match.act(fromStart("R2u"))).state).toEqual(state);
  await expectError(match.socket, "bad_action", { details: { index: 2 } });
  expect((await match.act(fromStart("drRRurD"))).state).toMatchObject({ solved: true, moves: 7 });
  await match.result();
  expect(await verify(folder, await guest.read(`/matches/${match.id}/replay`))).toBe(0);
});

test("a hint that shows nothing leaves the match ranked, but not under rules 1", async ({ server, folder }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, room));
  await playMoves(match, "drRRR");
  match.send({ kind: "hint" });
  expect((await match.frame(({ state }) => state.puzzle.no_hint)).state.puzzle.ranked).toBe(true);
  await match.act({ kind: "restart" });
  await playMoves(match, "drRRurD");
  expect(await match.result()).toMatchObject({ ranked: true });

  const replay = await guest.read(`/matches/${match.id}/replay`);
  expect(await verify(folder, replay)).toBe(0);
  expect(await verify(folder, { ...replay, rules: 1 })).toBe(1);
  expect(await verify(folder, { ...replay, rules: 1, ranked: false })).toBe(0);
});

for (const [game, variant] of [
  ["2048", "classic"],
  ["hanoi", "discs-3"],
  ["sokoban", "locking.1"],
]) {
  test(`${game} is unranked from the frame that shows a hint, and not before`, async ({ server }) => {
    const match = await (await server.guest()).start(game, variant);
    match.send({ kind: "hint" });
    await match.frame(({ state }) => state.puzzle.hint);
    for (const { state } of match.frames) expect(state.puzzle.ranked).toBe(state.puzzle.hint === undefined);
  });
}

test("a box can be taken to every legal square of a large room, by the shortest way", async ({ server }) => {
  const side = 80;
  const at = (x: number, y: number) => y * side + x;
  const guest = await server.guest();
  const board = `${side}#|#@${side - 4}-.#|#-$${side - 4}-#|${side - 4}(#${side - 2}-#|)${side}#`;
  const match = await guest.start("sokoban", await addLevel(guest, board));
  const { picked } = (await match.act({ kind: "pick", box: at(2, 2) })).state;
  expect(picked.reach.length).toBe((side - 2) ** 2 - 1);
  const { state } = await match.act({ kind: "push", box: at(2, 2), square: at(78, 78) });
  // One step to the box, and two around it at the only turn.
  expect(state).toMatchObject({ boxes: [at(78, 78)], pushes: 152, moves: 155 });
});
