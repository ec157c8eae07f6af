// Writes this version's fixtures: TICKHALL_RECORD=1 npx playwright test --project record
// Do it once for each release that changes a stored format, and never touch that folder again.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { findService, Postgres } from "../../scripts/services.mjs";
import { expect, test } from "../support/fixtures";
import { finish2048, inPhase, liveMatches, move, pause, scoreAbove, sweep, turn } from "../support/play";
import { repository, tickhall } from "../support/program";
import { addLevel, paste, room, solve } from "../support/sokoban";
import { beginMatch, openLobby, untilRunning } from "../support/together";

async function playSolo(player) {
  const snake = await player.start("snake");
  await snake.frame(inPhase("running"));
  await snake.act(turn("up"));
  const hanoi = await player.start("hanoi", "scrambled-3");
  hanoi.send({ kind: "speed", speed: 60 });
  hanoi.send({ kind: "autoplay", on: true });
  const machine = await player.start("manufactoria", await firstVariant(player, "manufactoria"));
  machine.send({ kind: "load", code: "c12:6f3;c12:7f3;c12:8f3;" });
  machine.send({ kind: "submit" });
  return {
    snake: (await snake.result()).match,
    2048: (await finish2048(player, 100)).match,
    hanoi: (await hanoi.result()).match,
    sokoban: (await solve(player, await addLevel(player, room), "drRRurD")).match,
    manufactoria: (await machine.result()).match,
  };
}

/** Every kind of action and event at least once, since the rules of each are fixed too. */
async function playWithAids(player) {
  const acts = async (match, ...actions) => {
    for (const action of actions) {
      await match.act(typeof action === "string" ? { kind: action } : action);
      await expect.poll(() => match.latest.state.puzzle?.thinking ?? match.latest.state.judging).toBe(false);
    }
  };

  const tiles = await player.start("2048", "crowded");
  await scoreAbove(tiles, 50);
  await acts(tiles, "undo", "undo", "redo", "hint", "step");

  const own = await player.start("sokoban", await addLevel(player, room));
  const [box] = own.latest.state.boxes;
  await acts(own, { kind: "walk", square: box - 1 }, { kind: "pick", box }, { kind: "push", box, square: box + 1 });
  await acts(own, "undo", "redo", "restart", "hint", move("right"), "hint", paste("d"), { kind: "autoplay", on: true });
  const builtIn = await player.start("sokoban", "classic.6");
  await acts(builtIn, "step", "step", "undo", { kind: "speed", speed: 30 });
  builtIn.send({ kind: "autoplay", on: true });

  const link = "?ctm=Name;What_to_do;br:*|b:*;5;3;1;";
  const { body } = await player.request("POST", "/levels?game=manufactoria", link);
  const machine = await player.start("manufactoria", body.variants[0].id);
  await acts(machine, { kind: "load", code: "c12:6f3;\u00a0c12:7f1;" }, "submit", { kind: "run", source: "examples" });
  await acts(machine, pause(true), "step", "step", { kind: "speed", speed: "instant" }, pause(false));
  await machine.frame(({ state }) => state.run?.phase === "done");
  await acts(machine, { kind: "load", code: "c12:6f3;c12:7f3;c12:8f3;" });
  machine.send({ kind: "submit" });

  return {
    "2048-aided": (await tiles.resign()).match,
    "sokoban-own": (await own.result()).match,
    "sokoban-aided": (await builtIn.result()).match,
    "manufactoria-custom": (await machine.result()).match,
  };
}

/** House bots eat, which fixes where food falls. */
async function playWithBots(server, player) {
  const arena = await openLobby(player, "snake", "arena", 8);
  arena.socket.send({ type: "add_bots", match: arena.id });
  const [{ id }] = await liveMatches(player, "&game=snake&order=best");
  const run = await player.watch(id);
  await run.frame(({ state }) => state.snakes[0].score >= 80);
  const ended = (await arena.result()).match;

  const race = await openLobby(player, "2048", "classic", 2);
  race.socket.send({ type: "add_bots", match: race.id });
  await untilRunning([race]);
  await sweep(race);
  await server.stop();
  await server.start();
  await player.watch(id).catch(() => {}); // Which ends it.
  const again = await player.join(race.id);
  await untilRunning([again]);
  await sweep(again);
  return { "snake-eats": id, "arena-eats": ended, "race-restarted": (await again.resign()).match };
}

const firstVariant = async (client, game) => (await client.read(`/games/${game}/variants`)).variants[0].id;

async function playTogether(players) {
  const arena = await beginMatch(players, "snake", "arena");
  const race = await openLobby(players[0], "hanoi", "scrambled-3", 2);
  race.socket.send({ type: "add_bots", match: race.id });
  await untilRunning(arena);
  await arena[1].act(turn("down"));
  await race.frame(({ state }) => state.seats[1]?.status === "done");
  return { arena: (await arena[0].result()).match, race: (await race.resign()).match };
}

async function leaveUnfinished(player) {
  const puzzle = await player.start("2048", "5x5");
  await sweep(puzzle);
  const snake = await player.start("snake");
  await snake.frame(inPhase("running"));
  await snake.act(pause(true));
  return Object.fromEntries([puzzle, snake].map((match) => [match.id, match.latest.state]));
}

test.use({ flags: "--house-bots 1" });

test("record", async ({ server, folder }) => {
  const version = /\d+\.\d+\.\d+/.exec((await tickhall(["--version"])).stdout)[0];
  const target = join(repository, "tests/compatibility", version);
  mkdirSync(target, { recursive: true });

  const [one, two] = [await server.account("Player one"), await server.account("玩家二")];
  const matches = {
    ...(await playSolo(one)),
    ...(await playTogether([one, two])),
    ...(await playWithAids(one)),
    ...(await playWithBots(server, one)),
  };
  const bot = await one.enter("/me/bots", { name: "Bot one" });
  await finish2048(bot, 0);
  const daily = await (await two.connect()).enter({ type: "start", game: "2048", daily: true });
  await scoreAbove(daily, 0);
  await daily.resign();
  await one.request("PUT", "/me/drafts/2048/classic/a", { name: "Draft", code: "c12:6f3;", revision: 0 });
  const unfinished = await leaveUnfinished(one);

  for (const [name, id] of Object.entries(matches)) {
    writeFileSync(join(target, `${name}.replay.json`), JSON.stringify(await one.read(`/matches/${id}/replay`)));
  }
  const paths = [
    "/leaderboards/snake/classic",
    "/leaderboards/2048/classic",
    "/leaderboards/2048/classic?players=bots",
    `/leaderboards/2048/daily?day=${(await one.read("/daily")).day}`,
    "/ratings/snake",
    "/me/bots",
    "/me/drafts/2048/classic",
    `/me/solutions?level=${await firstVariant(one, "manufactoria")}`,
    `/matches/${matches.snake}/replay`,
  ];
  const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await one.read(path)])));
  writeFileSync(join(target, "expected.json"), JSON.stringify({ account: "Player one", answers, unfinished }));

  await server.stop();
  const copy = join(folder, "copy.db");
  expect(await tickhall(["backup", "--data", server.dataFolder, copy])).toMatchObject({ status: 0 });
  writeFileSync(join(target, "tickhall.db.gz"), gzipSync(readFileSync(copy), { level: 9 }));

  const postgres = new Postgres();
  try {
    await postgres.start();
    const database = postgres.createDatabase();
    expect(await tickhall(["copy", "--data", server.dataFolder, "--database", database])).toMatchObject({ status: 0 });
    const script = execFileSync(findService("pg_dump"), ["--no-owner", database]);
    writeFileSync(join(target, "postgres.sql.gz"), gzipSync(script, { level: 9 }));
  } finally {
    await postgres.remove();
  }
});
