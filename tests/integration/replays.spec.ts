import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { boost, finish2048, pause, startPausedSnake, sweep, turn, untilStored } from "../support/play";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";

function verify(folder, content, ...flags) {
  const file = join(folder, "replay.json");
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return tickhall(["verify", file, ...flags]);
}

async function replayOf2048(server) {
  const { match } = await finish2048(await server.guest(), 40);
  return server.anonymous().read(`/matches/${match}/replay`);
}

test("a Snake replay with a drop and a restart in it verifies", async ({ server, folder }) => {
  const guest = await server.guest();
  const first = await guest.start("snake");
  await first.act(turn("up"));
  await first.socket.close();
  await (await guest.join(first.id)).act(pause(false));
  await server.restart();
  const last = await guest.join(first.id);
  for (const action of [pause(false), boost(true), turn("left")]) last.send(action);
  const { seats } = await last.result();

  const replay = await guest.read(`/matches/${first.id}/replay`);
  expect(replay).toMatchObject({ game: "snake", variant: "classic", setup: first.joined.setup });
  expect(replay.seats).toEqual([{ player: guest.player, measures: seats[0].measures, rank: 1 }]);
  expect(await verify(folder, replay)).toMatchObject({ status: 0, stderr: "" });
});

test("the seed is secret until the match is over", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  const snake = await startPausedSnake(guest);
  const watcher = await server.anonymous().watch(match.id);
  await sweep(match);
  await untilStored(guest, match);
  await expectRefusal(guest.get(`/matches/${match.id}/replay`), 409, "match_not_over");
  const replies = [await guest.read("/matches?state=live"), await guest.read("/me/matches")];

  for (const view of [match, snake]) {
    await view.resign();
    const { seed } = await guest.read(`/matches/${view.id}/replay`);
    const seen = JSON.stringify([replies, view.socket.received, watcher.socket.received]);
    expect(seen).not.toContain(seed.slice(0, 16));
    expect(seen).not.toContain('"seed"');
  }
});

test("a match that never was has no replay", async ({ server }) => {
  await expectRefusal(server.anonymous().get("/matches/nothing/replay"), 404, "unknown_match");
});

test("verify --json prints one object, for a true replay and a false one", async ({ server, folder }) => {
  const replay = await replayOf2048(server);
  const honest = await verify(folder, replay, "--json");
  expect(honest.status).toBe(0);
  expect(JSON.parse(honest.stdout)).toMatchObject({ verified: true });

  replay.seats[0].measures.score += 4;
  for (const content of [replay, "not JSON"]) {
    const refused = await verify(folder, content, "--json");
    expect(refused.status).toBe(1);
    expect(JSON.parse(refused.stdout)).toMatchObject({ verified: false });
  }
});

async function expectAllRefused(folder, replay, changes) {
  expect((await verify(folder, replay)).status).toBe(0);
  for (const [what, change] of Object.entries<(copy) => unknown>(changes)) {
    const copy = structuredClone(replay);
    change(copy);
    const { status, stdout, stderr } = await verify(folder, copy);
    expect.soft(status, `${what}: ${stdout}${stderr}`).toBe(1);
    expect.soft((stdout + stderr).trim().split("\n"), what).toEqual([expect.stringMatching(/\w+ \w+/)]);
  }
}

test("a replay that was tampered with does not verify", async ({ server, folder }) => {
  await expectAllRefused(folder, await replayOf2048(server), {
    "a higher score": (copy) => copy.seats[0].measures.score++,
    "fewer moves": (copy) => copy.seats[0].measures.moves--,
    "no measures": (copy) => Object.assign(copy.seats[0], { measures: {} }),
    "no seats": (copy) => copy.seats.pop(),
    "a second seat": (copy) => copy.seats.push(copy.seats[0]),
    "a move cut out": (copy) => copy.log.shift(),
    "the end cut off": (copy) => copy.log.pop(),
    "a move after the end": (copy) => copy.log.push({ ...copy.log[0], tick: copy.log.at(-1).tick + 1, n: 9999 }),
    "time running backwards": (copy) => Object.assign(copy.log[0], { tick: copy.log.at(-1).tick + 1 }),
    "another game": (copy) => Object.assign(copy, { game: "snake" }),
  });
});

test("an unranked replay cannot claim to be ranked", async ({ server, folder }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  for (let count = 0; count < 4; count++) for (const on of [true, false]) match.send(pause(on));
  await match.act(boost(true));
  await match.resign();
  await expectAllRefused(folder, await guest.read(`/matches/${match.id}/replay`), {
    ranked: (copy) => Object.assign(copy, { ranked: true }),
  });
});

test("a malformed replay gets one plain line", async ({ server, folder }) => {
  const set = (fields) => (copy) => Object.assign(copy, fields);
  const setEntry = (fields) => (copy) => Object.assign(copy.log[0], fields);
  await expectAllRefused(folder, await replayOf2048(server), {
    "a later format": set({ format: 2 }),
    "unknown rules": set({ rules: 999 }),
    "an unknown game": set({ game: "chess" }),
    "a short seed": set({ seed: "abcd" }),
    "no seed": set({ seed: undefined }),
    "a log that is no list": set({ log: 7 }),
    "no setup": set({ setup: {} }),
    "a huge board": (copy) => Object.assign(copy.setup, { size: 2 ** 31 - 1 }),
    "more tiles than cells": (copy) => Object.assign(copy.setup, { opening_tiles: 17 }),
    "a seat that is not there": setEntry({ seat: 5 }),
    "a negative tick": setEntry({ tick: -1 }),
    "a tick out of range": setEntry({ tick: 1e30 }),
    "an unknown action": setEntry({ action: { kind: "win" } }),
  });
});

test("a file that is no replay gets exit 1 and the cause", async ({ folder }) => {
  const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  for (const content of ["", "{", "[]", "null", deep, Buffer.from([0x22, 0xff, 0x22])]) {
    const { status, stdout, stderr } = await verify(folder, content);
    expect({ status, lines: (stdout + stderr).trim().split("\n") }).toEqual({ status: 1, lines: [expect.any(String)] });
  }
  for (const path of [join(folder, "missing.json"), folder]) {
    const { status, stdout, stderr } = await tickhall(["verify", path]);
    expect({ status, said: stdout + stderr }).toEqual({ status: 1, said: expect.stringContaining(path) });
  }
});
