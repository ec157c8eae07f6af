import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { liveMatches, move } from "../support/play";
import { tickhall } from "../support/program";
import { check } from "../support/protocol";
import { expectError, expectRefusal } from "../support/refusals";
import { addLevel, paste, room, solve } from "../support/sokoban";

test("a pasted board is played, undone, restarted and won", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, `Author: A team\n\n<b>Room</b>\n${room}`));
  expect(match.joined.setup).toMatchObject({
    rule: "classic",
    about: { title: "<b>Room</b>", collection: { author: "A team" } },
  });
  expect(match.joined.setup.about.ground.slice(1, 4)).toEqual(["#xxxxxx#", "#x    x#", "#x   .x#"]);
  const after = async (action) => (await match.act(action)).state;

  expect(await after(move("up"))).toMatchObject({ player: 9, moves: 0 });
  expect(await after({ kind: "walk", square: 18 })).toMatchObject({ player: 18, puzzle: { played: ["d", "r"] } });
  expect(await after(move("right"))).toMatchObject({ boxes: [20], moves: 3, pushes: 1 });
  expect(await after({ kind: "undo" })).toMatchObject({ boxes: [19], moves: 2, puzzle: { undone: ["R"] } });
  expect(await after({ kind: "redo" })).toMatchObject({ boxes: [20] });
  expect(await after({ kind: "restart" })).toMatchObject({ player: 9, boxes: [19], moves: 0, pushes: 0 });
  expect(await after({ kind: "undo" })).toMatchObject({ boxes: [20], moves: 3 });
  match.socket.send({ type: "moves", match: match.id });
  expect((await match.socket.next("moves")).moves.join("")).toBe("drR");

  expect((await after({ kind: "pick", box: 20 })).picked.reach).toContain(29);
  expect(await after({ kind: "push", box: 20, square: 29 })).toMatchObject({ boxes: [29], solved: true, over: true });
  expect(await match.result()).toMatchObject({ ranked: true, seats: [{ measures: { moves: 7, pushes: 3 } }] });
});

test("a key held through the winning push changes nothing more", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, "8#|#@$-.2-#|8#"));
  for (let count = 0; count < 5; count++) match.send(move("right"));
  expect((await match.result()).seats[0].measures).toEqual({ moves: 2, pushes: 2 });
  expect(match.latest.state).toMatchObject({ boxes: [12], solved: true, puzzle: { played: ["R"] } });
});

test("an illegal step in a paste is named, and nothing is played", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, room));
  expect((await match.act(paste("drRuu"))).state).toMatchObject({ player: 9, moves: 0 });
  expect(await expectError(match.socket, "bad_action", { details: { index: 5 } })).toBe("Step 5, up, is blocked.");
  check("games/sokoban", "Fault", match.socket.all("error")[0].details);
});

test("a match and its undo outlive a restart of the server", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, room));
  await match.act({ kind: "push", box: 19, square: 21 });
  const { state } = await match.act({ kind: "pick", box: 21 });
  await server.restart();
  const again = await guest.join(match.id);
  expect(again.latest.state).toEqual(state);
  expect((await again.act({ kind: "undo" })).state).toMatchObject({ player: 9, boxes: [19] });
});

test("the solver plays a built-in level to an unranked win", async ({ server }) => {
  const match = await (await server.guest()).start("sokoban", "locking.1");
  match.send({ kind: "hint" });
  const { hint } = (await match.frame(({ state }) => state.puzzle.hint)).state.puzzle;
  expect(hint.join("")).toMatch(/^[lurd]*[LURD]$/);
  match.send({ kind: "speed", speed: 60 });
  match.send({ kind: "autoplay", on: true });
  expect(await match.result()).toMatchObject({ ranked: false });
  expect(match.latest.state.solved).toBe(true);
});

test("a level has one leaderboard for moves and one for pushes, and keeps each solution", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const level = await addLevel(anna, room);
  const fewPushes = `${"du".repeat(10)}drRRurD`;
  await solve(anna, level, fewPushes);
  await solve(ben, level, "drRRurrdLulDldR");
  const names = async (by) =>
    (await anna.read(`/leaderboards/sokoban/${level}?by=${by}`)).entries.map(({ player }) => player.name);
  expect(await names("moves")).toEqual(["Ben", "Anna"]);
  expect(await names("pushes")).toEqual(["Anna", "Ben"]);
  expect((await anna.read(`/me/solutions?level=${level}`)).solutions).toMatchObject([
    { code: fewPushes, moves: 27, pushes: 3 },
  ]);
});

test("a match is not listed, and its replay opens only to those who solved the level", async ({ server, folder }) => {
  const [solver, other] = [await server.guest(), await server.guest()];
  const level = await addLevel(solver, room);
  const match = await solver.start("sokoban", level);
  expect(await liveMatches(other)).toEqual([]);
  await match.act({ kind: "push", box: 19, square: 29 });
  await match.result();

  await expectRefusal(other.get(`/matches/${match.id}/replay`), 403, "spoiler");
  await solve(other, await addLevel(other, `Another title\n${room}`), "drRRurD");
  const file = join(folder, "replay.json");
  await writeFile(file, JSON.stringify(await other.read(`/matches/${match.id}/replay`)));
  expect((await tickhall(["verify", file])).stdout).toBe(`Verified: sokoban ${level}, moves 7, pushes 3.\n`);
});

test("a player's file is read with its options, and its faults are named", async ({ server }) => {
  const guest = await server.guest();
  const post = (file, query = "") => guest.post(`/levels?game=sokoban${query}`, file);
  const file = Buffer.from(`\xFF\xF9\xE8\xEA\n${room}\n####\n#@ #\n####\n\n5#|#@$.#|5#`, "latin1");
  const { body } = await post(file, "&encoding=windows-1251&rule=locking");
  expect(body).toMatchObject({
    variants: [{ title: "ящик" }, { title: "3" }],
    skipped: [{ position: 2, line: 9, reason: "The board has no box.", key: "board_has_no_box", values: {} }],
  });
  expect((await guest.read(`/games/sokoban/variants/${body.variants[0].id}`)).setup.rule).toBe("locking");

  expect(await expectRefusal(post("Dear reader"), 400, "bad_file")).toContain("no Sokoban collection");
  expect(await expectRefusal(post("999(999(999#))|#"), 413, "too_large")).toContain("255");
  await expectRefusal(post(room, "&rule=sticky"), 400, "bad_request");
});
