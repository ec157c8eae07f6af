import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures";
import { hanoiSolution } from "../support/hanoi";
import { move } from "../support/play";
import { tickhall } from "../support/program";
import { addLevel } from "../support/sokoban";
import { beginMatch, ranksOf, untilRunning } from "../support/together";

test.use({ anyPace: false });

/** In clumps of `size`, with `restMs` after each has arrived. A slow machine only makes the player slower. */
async function play(match, actions, size = actions.length, restMs = 0) {
  for (let at = 0; at < actions.length; at += size) {
    const clump = actions.slice(at, at + size);
    if (at > 0) await sleep(restMs);
    for (const action of clump.slice(0, -1)) match.send(action);
    await match.act(clump.at(-1));
  }
}

async function solveHanoi(match, size?: number, restMs?: number) {
  await play(match, hanoiSolution(match.latest.state.pegs), size, restMs);
  return match.result();
}

const verify = async (replay) => {
  const { stdout } = await tickhall(["verify", "-", "--json"], { input: JSON.stringify(replay) });
  return JSON.parse(stdout);
};

const tooFast = { ranked: false, unranked: "pace" };

test("Hanoi's moves all at once are unranked, and their owner is told why everywhere", async ({ server }) => {
  const anna = await server.account("Anna");
  const match = await anna.start("hanoi", "discs-6");
  expect(await solveHanoi(match)).toMatchObject({ ...tooFast, seats: [{ measures: { moves: 63 } }] });
  expect((await anna.read("/leaderboards/hanoi/discs-6")).entries).toEqual([]);

  expect((await anna.read(`/players/${anna.player.id}`)).recent).toMatchObject([tooFast]);
  expect((await anna.read("/me/export")).results).toMatchObject([tooFast]);
  expect(await anna.read(`/matches/${match.id}/frames`)).toMatchObject(tooFast);
  expect(await verify(await anna.read(`/matches/${match.id}/replay`))).toMatchObject({ verified: true, ...tooFast });
});

test("so are those of its daily, and of a guest", async ({ server }) => {
  const anna = await server.account("Anna");
  const daily = await (await anna.connect()).enter({ type: "start", game: "hanoi", daily: true });
  expect(await solveHanoi(daily)).toMatchObject(tooFast);
  expect((await anna.read("/leaderboards/hanoi/daily")).entries).toEqual([]);
  expect(await solveHanoi(await (await server.guest()).start("hanoi", "discs-6"))).toMatchObject(tooFast);
});

test("a fast person on a stalling line is ranked", async ({ server }) => {
  const anna = await server.account("Anna");
  const match = await anna.start("hanoi", "discs-5");
  expect((await solveHanoi(match, 10, 1000)).ranked).toBe(true);
  expect((await anna.read("/leaderboards/hanoi/discs-5")).entries).toMatchObject([{ match: match.id }]);
});

test("a small tower that a stall delivers in one clump is ranked, with the stall on its clock", async ({ server }) => {
  const anna = await server.account("Anna");
  const match = await anna.start("hanoi", "discs-3");
  await sleep(1500);
  const { ranked, seats } = await solveHanoi(match);
  expect(ranked).toBe(true);
  expect(seats[0].measures.ticks, "six moves at twelve a second").toBeGreaterThanOrEqual(30);
  expect(await verify(await anna.read(`/matches/${match.id}/replay`))).toMatchObject({ verified: true });
});

test("a bot may go as fast as it likes, and so may a person with --any-pace", async ({ server }) => {
  const bot = await (await server.account("Anna")).bot("Scout");
  expect((await solveHanoi(await bot.start("hanoi", "discs-6"))).ranked).toBe(true);
  server.anyPace = true;
  await server.restart();
  expect((await solveHanoi(await (await server.login("Anna")).start("hanoi", "discs-6"))).ranked).toBe(true);
});

test("2048 has a pace", async ({ server }) => {
  const match = await (await server.account("Anna")).start("2048", "8x8");
  await play(match, Array(30).fill(["left", "down", "right", "up"]).flat().map(move));
  expect(await match.resign()).toMatchObject(tooFast);
});

test("Sokoban has a pace, in which a click is one move, and a solution too fast is still solved", async ({
  server,
}) => {
  const anna = await server.account("Anna");
  const variant = await addLevel(
    anna,
    `${"#".repeat(64)}\n#@$${" ".repeat(59)}.#\n#${" ".repeat(62)}#\n${"#".repeat(64)}`,
  );
  const burst = await anna.start("sokoban", variant);
  await play(burst, [...Array(100).fill(["down", "up"]).flat(), ...Array(60).fill("right")].map(move));
  expect(await burst.result()).toMatchObject(tooFast);
  expect((await anna.read(`/me/solutions?level=${variant}`)).solutions).toHaveLength(1);

  const clicked = await anna.start("sokoban", variant);
  clicked.send({ kind: "push", box: 66, square: 126 });
  expect(await clicked.result()).toMatchObject({ ranked: true, seats: [{ measures: { moves: 60 } }] });
});

test("in a race the seat that was too fast is unranked and last, and the replay verifies", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [cheat, honest] = await beginMatch([anna, ben], "hanoi", "discs-5");
  await untilRunning([cheat, honest]);
  const moves = hanoiSolution([[5, 4, 3, 2, 1], [], []]);
  await play(cheat, moves);
  await play(honest, moves, 10, 1000);

  const result = await honest.result();
  expect(result.ranked).toBe(true);
  expect(result.seats.map(({ unranked }) => unranked)).toEqual(["pace", undefined]);
  expect(ranksOf(result)).toEqual([2, 1]);
  expect(result.seats[1].rating.after).toBeGreaterThan(result.seats[1].rating.before);

  const replay = await ben.read(`/matches/${honest.id}/replay`);
  expect(await verify(replay)).toMatchObject({ verified: true, seats: [{ rank: 2, unranked: "pace" }, { rank: 1 }] });
  replay.seats[1].unranked = "pace";
  delete replay.seats[0].unranked;
  expect(await verify(replay)).toMatchObject({ verified: false });
});
