import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { logInAs } from "../support/accounts";
import { type Client, send } from "../support/client";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { untilStored } from "../support/play";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";
import { password, type Server } from "../support/server";
import type { MatchView } from "../support/socket";
import { addLevel, paste, playMoves, room, solve } from "../support/sokoban";
import { openLobby, untilRunning } from "../support/together";

// Solutions of the room, with their moves and pushes.
const best = "drRRurD"; // 7, 3
const slower = "dudrRRurD"; // 9, 3
const roundabout = "drRRurrdLulDldR"; // 15, 5

// Machines that accept every tape.
const straight = "c12:6f3;c12:7f3;c12:8f3;";
const wasteful = `${straight}c11:6f3;`;

const ranked = { ranked: true };
const seen = { ranked: false, unranked: "seen" };
const onBoth = (moves: number, pushes: number) => ({ moves: { moves, pushes }, pushes: { moves, pushes } });

const shownTo = (player: Client, level: string) => player.read(`/me/shown/sokoban/${level}`);
const untilShown = (player: Client, level: string, wanted: object) =>
  expect.poll(() => shownTo(player, level)).toEqual({ hints: expect.any(Number), to_beat: {}, ...wanted });

async function annaAndBen(server: Server) {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  return { anna, ben, level: await addLevel(anna, room) };
}

/** It opens the level's replays, and enters no leaderboard. */
async function solveByPaste(player: Client, level: string) {
  const match = await player.start("sokoban", level);
  match.send(paste(roundabout));
  return match.result();
}

/** Loads each machine in turn, and submits the last. */
async function submit(player: Client, ...codes: string[]) {
  const match = await player.start("manufactoria", "accept-all");
  for (const code of codes) match.send({ kind: "load", code });
  match.send({ kind: "submit" });
  return match.result();
}

async function hint(match: MatchView) {
  const n = match.send({ kind: "hint" });
  await match.frame(({ acks, state }) => acks[0] >= n && state.puzzle.hint);
}

async function step(match: MatchView) {
  const { pushes } = match.latest.state;
  match.send({ kind: "step" });
  await match.frame(({ state }) => state.pushes > pushes);
}

function autoplay(match: MatchView) {
  match.send({ kind: "speed", speed: 60 });
  match.send({ kind: "autoplay", on: true });
  return match.result();
}

async function expectVerified(folder: string, replay, status = 0) {
  const file = join(folder, "replay.json");
  writeFileSync(file, JSON.stringify(replay));
  expect(await tickhall(["verify", file])).toMatchObject({ status });
}

const hintedLines = (replay) => replay.log.flatMap(({ event }) => (event?.kind === "hint" ? [event.line] : []));

test("a pasted line solves the level unranked, however it is finished", async ({ server, folder }) => {
  const { anna, level } = await annaAndBen(server);
  const { match } = await solveByPaste(anna, level);
  expect((await anna.read(`/me/solutions?level=${level}`)).solutions).toMatchObject([{ code: roundabout }]);
  expect(await anna.read(`/games/sokoban/variants/${level}`)).toMatchObject({ solved: true, bests: {} });
  const replay = await anna.read(`/matches/${match}/replay`);
  expect(replay).toMatchObject({ ranked: false, unranked: "pasted" });
  await expectVerified(folder, replay);
  await expectVerified(folder, { ...replay, ranked: true, unranked: undefined }, 1);
  await expectVerified(folder, { ...replay, ranked: true, unranked: undefined, rules: 1 });

  const second = await anna.start("sokoban", level);
  expect((await second.act(paste("drRRur"))).state.puzzle.ranked).toBe(false);
  for (const kind of ["undo", "redo"]) second.send({ kind });
  await playMoves(second, "D");
  expect(await second.result()).toMatchObject({ unranked: "pasted" });

  const third = await anna.start("sokoban", level);
  third.send(paste("u"));
  await playMoves(third, best);
  expect(await third.result(), "a paste that is refused costs nothing").toMatchObject(ranked);
});

test("after autoplay its line is unranked on every copy, and wasted moves make it no easier", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  const match = await anna.start("sokoban", level);
  await playMoves(match, "dddruuRurrdL");
  expect(await autoplay(match)).toMatchObject({ unranked: "aided" });
  expect(await shownTo(anna, level)).toEqual({ hints: 3, to_beat: onBoth(7, 3) });
  expect(await solve(anna, await addLevel(anna, `Another title\n${room}`), best)).toMatchObject(seen);
  expect((await anna.read(`/leaderboards/sokoban/${level}`)).entries).toEqual([]);
  expect(await solve(ben, level, best)).toMatchObject(ranked);
});

test("a result that beats the solver's is ranked, and one on the boards stays", async ({ server }) => {
  const { anna, level } = await annaAndBen(server);
  const earlier = await solve(anna, level, roundabout);
  const match = await anna.start("sokoban", level);
  await playMoves(match, "rrrdLulD");
  await autoplay(match);
  expect((await shownTo(anna, level)).to_beat).toEqual(onBoth(13, 5));
  expect((await anna.read(`/leaderboards/sokoban/${level}`)).me.match).toBe(earlier.match);
  expect(await solve(anna, level, slower)).toMatchObject(ranked);
});

test("two hints unrank their match alone, and its replay holds no more than they showed", async ({
  server,
  folder,
}) => {
  const { anna, level } = await annaAndBen(server);
  await solveByPaste(anna, level);
  const match = await anna.start("sokoban", level);
  await hint(match);
  await step(match);
  await hint(match);
  expect(match.latest.state.puzzle.hints, "a step that plays a hint is the same hint").toBe(2);
  await match.resign();
  const replay = await anna.read(`/matches/${match.id}/replay`);
  expect(hintedLines(replay)).toEqual([expect.stringMatching(/^([lurd]*[LURD]){2}$/)]);
  await expectVerified(folder, replay);

  expect(await shownTo(anna, level)).toEqual({ hints: 2, to_beat: {} });
  expect(await solve(anna, level, best)).toMatchObject(ranked);
});

test("a run of steps counts while its match is unfinished, for a match that began before", async ({ server }) => {
  const anna = await server.account("Anna");
  const corridor = "9#|#@$3-.-#|9#";
  const level = await addLevel(anna, corridor);
  const begun = await anna.start("sokoban", await addLevel(anna, `A copy\n${corridor}`));
  const match = await anna.start("sokoban", level);
  for (let count = 0; count < 3; count++) await step(match);
  await untilShown(anna, level, { hints: 3, to_beat: onBoth(4, 4) });
  await playMoves(begun, "RRRR");
  expect(await begun.result()).toMatchObject(seen);
});

test("hints add up over matches and restarts of the server, each once", async ({ server }) => {
  const { anna, level } = await annaAndBen(server);
  const first = await anna.start("sokoban", level);
  await step(first);
  await server.restart();
  await step(await anna.join(first.id));
  await untilShown(anna, level, { hints: 2 });
  await hint(await anna.start("sokoban", level));
  await untilShown(anna, level, { hints: 3, to_beat: onBoth(7, 3) });
});

test("Hanoi's autoplay unranks its match alone", async ({ server }) => {
  const anna = await server.account("Anna");
  expect(await autoplay(await anna.start("hanoi", "discs-3"))).toMatchObject({ unranked: "aided" });
  expect(await anna.read("/me/shown/hanoi/discs-3")).toEqual({ hints: 0, to_beat: {} });
});

for (const part of ["replay", "frames"]) {
  test(`somebody's ${part} must be beaten, and one's own costs nothing`, async ({ server }) => {
    const { anna, ben, level } = await annaAndBen(server);
    const { match } = await solve(anna, level, slower);
    await expectRefusal(ben.get(`/matches/${match}/${part}`), 403, "spoiler");
    expect((await ben.read(`/matches/${match}/cost`)).replay).toBeNull();
    await solveByPaste(ben, level);
    expect((await ben.read(`/matches/${match}/cost`)).replay).toEqual(onBoth(9, 3));
    await expectRefusal(ben.get(`/matches/${match}/${part}`, { Accept: "text/html,*/*" }), 403, "spoiler");
    await anna.read(`/matches/${match}/${part}`);
    const login = { Authorization: `Bearer ${ben.token}` };
    expect((await send(server.url, "HEAD", `/api/v1/matches/${match}/${part}`, login)).status).toBe(200);
    expect(sql(server, "SELECT count(*) FROM shown_levels")).toBe("0");

    await ben.read(`/matches/${match}/${part}`);
    expect((await ben.read(`/matches/${match}/cost`)).replay).toBeNull();
    expect(await solve(ben, level, slower)).toMatchObject(seen);
    expect(await solve(ben, level, best)).toMatchObject(ranked);
    expect(await solve(anna, level, slower)).toMatchObject(ranked);
  });
}

test("a result enters only the leaderboard on which it beats what was shown", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  const { match } = await solve(anna, level, roundabout);
  await solveByPaste(ben, level);
  await ben.read(`/matches/${match}/frames`);
  expect(await solve(ben, level, "du".repeat(10) + best)).toMatchObject(ranked);
  const names = async (by) =>
    (await anna.read(`/leaderboards/sokoban/${level}?by=${by}`)).entries.map(({ player }) => player.name);
  expect([await names("moves"), await names("pushes")]).toEqual([["Anna"], ["Ben", "Anna"]]);
});

test("the leader's machine is unranked once it has been opened, and one's own code is ranked", async ({ server }) => {
  const [anna, ben, cat] = [await server.account("Anna"), await server.account("Ben"), await server.account("Cat")];
  const leader = await submit(anna, straight);
  for (const player of [ben, cat]) await submit(player, wasteful);
  const [own] = (await ben.read("/me/solutions?level=accept-all")).solutions;
  expect(await submit(ben, own.code)).toMatchObject(ranked);

  const { frames } = await ben.read(`/matches/${leader.match}/frames`);
  expect(await submit(ben, frames.at(-1).state.machine.code)).toMatchObject(seen);
  expect((await ben.read("/leaderboards/manufactoria/accept-all")).me.measures.parts).toBe(4);

  const givenUp = await anna.start("manufactoria", "accept-all");
  await givenUp.act({ kind: "load", code: straight });
  await givenUp.resign();
  await cat.read(`/matches/${givenUp.id}/frames`);
  expect(await submit(cat, straight), "a machine that was only loaded is shown too").toMatchObject(seen);
});

test("a replay shows the earlier machine that its match began from, and none that came later", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const before = await submit(anna, wasteful);
  await submit(anna, straight);
  const after = await submit(anna, straight, wasteful);
  await submit(ben, `${wasteful}c11:7f3;`);
  expect((await ben.read(`/matches/${before.match}/cost`)).replay.parts.parts).toBe(4);
  await ben.read(`/matches/${after.match}/frames`);
  expect(await submit(ben, straight)).toMatchObject(seen);
});

for (const type of ["watch", "moves"]) {
  test(`"${type}" on a solo match shows the solution that it comes to`, async ({ server }) => {
    const { anna, ben, level } = await annaAndBen(server);
    const match = await anna.start("sokoban", level);
    await untilStored(anna, match);
    const costs = async (player: Client) => (await player.read(`/matches/${match.id}/cost`)).watch;
    expect([await costs(anna), await costs(ben), await costs(server.anonymous())]).toEqual([false, true, true]);
    await anna.watch(match.id);
    await server.anonymous().watch(match.id);
    (await ben.connect()).send({ type, match: match.id });
    await expect.poll(() => costs(ben)).toBe(false);
    expect((await ben.read("/me/export")).watched).toEqual([match.id]);

    await server.restart();
    const resumed = await anna.join(match.id);
    await playMoves(resumed, slower);
    await resumed.result();
    expect(await solve(ben, level, slower)).toMatchObject(seen);
    expect(await solve(anna, level, slower)).toMatchObject(ranked);
    expect(sql(server, "SELECT count(*) FROM onlookers")).toBe("0");
  });
}

test("watching somebody who has solved the level before shows their best at once", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  await solve(anna, level, best);
  await ben.watch((await anna.start("sokoban", level)).id);
  await untilShown(ben, level, { to_beat: onBoth(7, 3) });
});

test("a race shows each solution as it is found, to rivals and spectators", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  const [watcher, passer] = [await server.guest(), await server.guest()];
  const first = await openLobby(anna, "sokoban", level, 2);
  await watcher.watch(first.id);
  const passing = await passer.watch(first.id);
  passing.socket.send({ type: "leave", match: first.id });
  await passing.socket.ping();
  const second = await ben.join(first.id);
  await untilRunning([first, second]);
  await playMoves(first, best);
  for (const player of [ben, watcher]) await untilShown(player, level, { to_beat: onBoth(7, 3) });
  expect(await solve(ben, level, best), "while the race waits for him").toMatchObject(seen);

  await playMoves(second, best);
  await first.result();
  await anna.read(`/matches/${first.id}/replay`);
  for (const player of [anna, passer]) expect(await solve(player, level, best)).toMatchObject(ranked);
});

test("a house bot shows its solution from half way", async ({ server, folder }) => {
  const anna = await server.account("Anna");
  const level = await addLevel(anna, "6#|#@$-.#|6#");
  const race = await openLobby(anna, "sokoban", level, 2);
  race.socket.send({ type: "add_bots", match: race.id });
  await race.frame(({ state }) => state.boards?.[1]?.pushes === 1);
  await race.resign();
  expect(await solve(anna, level, "RR")).toMatchObject(seen);
  const replay = await anna.read(`/matches/${race.id}/replay`);
  expect(hintedLines(replay)).toEqual(["R"]);
  await expectVerified(folder, replay);
});

test("an account and its bots share what they were shown, and deleting a bot forgets nothing", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  const [annasBot, bensBot] = [await anna.bot("Robo"), await ben.bot("Tin")];
  for (const player of [annasBot, ben]) await autoplay(await player.start("sokoban", level));
  expect((await anna.request("DELETE", `/me/bots/${annasBot.player.id}`)).status).toBe(204);
  for (const player of [anna, bensBot]) expect(await solve(player, level, best)).toMatchObject(seen);
});

test("what a guest was shown or is watching follows them into their account", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  const corridor = await addLevel(anna, "6#|#@$-.#|6#");
  const guest = await server.guest();
  await autoplay(await guest.start("sokoban", corridor));
  const watched = await ben.start("sokoban", level);
  await guest.watch(watched.id);
  await expect.poll(async () => (await guest.read("/me/export")).watched).toEqual([watched.id]);
  await logInAs(guest, "Anna");

  await playMoves(watched, best);
  await watched.result();
  expect(await solve(anna, corridor, "RR")).toMatchObject(seen);
  expect(await solve(anna, level, best)).toMatchObject(seen);
});

test("a copy that is made as a guest is not brought into the account, and an earlier result is", async ({ server }) => {
  const { anna, level } = await annaAndBen(server);
  const guest = await server.guest();
  const honest = await solve(guest, level, slower);
  await autoplay(await anna.start("sokoban", level));
  const copied = await solve(guest, level, best);
  await logInAs(guest, "Anna");
  expect((await anna.read(`/leaderboards/sokoban/${level}`)).me.match).toBe(honest.match);
  expect(await anna.read(`/matches/${copied.match}/replay`)).toMatchObject(seen);
});

test("a guest's result that a login bars from one leaderboard leaves it to the next best", async ({ server }) => {
  const { anna, ben, level } = await annaAndBen(server);
  const guest = await server.guest();
  const earlier = await solve(guest, level, "du".repeat(7) + roundabout);
  await solveByPaste(anna, level);
  await anna.read(`/matches/${(await solve(ben, level, roundabout)).match}/frames`);
  const later = await solve(guest, level, "du".repeat(10) + best);
  await logInAs(guest, "Anna");
  const own = async (by) => (await anna.read(`/leaderboards/sokoban/${level}?by=${by}`)).me?.match;
  expect([await own("moves"), await own("pushes")]).toEqual([earlier.match, later.match]);
});

test("it is exported, and deleted with the account", async ({ server }) => {
  const { anna, level } = await annaAndBen(server);
  await autoplay(await anna.start("sokoban", level));
  expect((await anna.read("/me/export")).shown).toMatchObject([{ game: "sokoban", hints: 3, to_beat: onBoth(7, 3) }]);
  expect((await anna.post("/me/deletion", { password })).status).toBe(204);
  await server.restart();
  await expect.poll(() => sql(server, "SELECT count(*) FROM shown_levels")).toBe("0");
});
