// The matches of a release's fixtures. Each function gives their ids, by the names of their replays.
import { expect } from "../support/fixtures";
import { order } from "../support/large-matches";
import { boost, finish2048, inPhase, liveMatches, move, pause, scoreAbove, sweep, turn } from "../support/play";
import { recordedRun, snakeRuns } from "../support/snake-runs";
import { addLevel, paste, room, solve } from "../support/sokoban";
import { beginMatch, openLobby, untilRunning } from "../support/together";

async function submit(player, level: string, code: string) {
  const machine = await player.start("manufactoria", level);
  machine.send({ kind: "load", code });
  machine.send({ kind: "submit" });
  return (await machine.result()).match;
}

export async function playSolo(player) {
  const snake = await player.start("snake");
  await snake.frame(inPhase("running"));
  await snake.act(turn("up"));
  const hanoi = await player.start("hanoi", "scrambled-3");
  hanoi.send({ kind: "speed", speed: 60 });
  hanoi.send({ kind: "autoplay", on: true });
  return {
    snake: (await snake.result()).match,
    2048: (await finish2048(player, 100)).match,
    hanoi: (await hanoi.result()).match,
    sokoban: (await solve(player, await addLevel(player, room), "drRRurD")).match,
    manufactoria: await submit(player, "accept-all", "c12:6f3;c12:7f3;c12:8f3;"),
  };
}

/** Every kind of action and event at least once, since the rules of each are fixed too. */
export async function playWithAids(player) {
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
export async function playWithBots(server, player) {
  const arena = await openLobby(player, "snake", "arena", 8);
  arena.socket.send({ type: "add_bots", match: arena.id });
  const { id } = (await liveMatches(player, "&game=snake")).find(({ players }) => players[0].house);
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

export async function playTogether(players) {
  const arena = await beginMatch(players, "snake", "arena");
  const race = await openLobby(players[0], "hanoi", "scrambled-3", 2);
  race.socket.send({ type: "add_bots", match: race.id });
  await untilRunning(arena);
  await arena[0].act(boost(true));
  await arena[1].act(turn("down"));
  await race.frame(({ state }) => state.seats[1]?.status === "done");
  return { arena: (await arena[0].result()).match, race: (await race.resign()).match };
}

/** The first 20 s of a recorded run of each, in which it eats. */
export async function playSnakeVariants(server) {
  const ids = {};
  for (const variant of Object.keys(snakeRuns)) {
    const { player, id } = await recordedRun(server, variant, 1200, `Player of ${variant}`);
    ids[`snake-${variant}`] = (await (await player.join(id)).resign()).match;
  }
  return ids;
}

/** A large match, until its walls have begun to close. */
export async function playRoyale(player) {
  const royale = await openLobby(player, "snake", "royale", 9);
  order(royale, "add_bots");
  await untilRunning([royale]);
  await royale.act(turn("up"));
  await royale.frame(({ tick }) => tick > 1300);
  return { royale: (await royale.resign()).match };
}

/** A machine defines the task, and is the level's secret. */
export async function playDefinedLevel(author) {
  const code = "c13:6f0;p12:6f3;c12:7f3;c12:8f3;";
  const link = `?lvl=32&code=${code}&ctm=No_blue;;rr:*|b:x;5;0;0;`;
  const { body } = await author.post("/levels?game=manufactoria&define=accept&domain=any", link);
  return { "manufactoria-defined": await submit(author, body.variants[0].id, code) };
}

export async function leaveUnfinished(player) {
  const puzzle = await player.start("2048", "5x5");
  await sweep(puzzle);
  const snake = await player.start("snake");
  await snake.frame(inPhase("running"));
  await snake.act(pause(true));
  return Object.fromEntries([puzzle, snake].map((match) => [match.id, match.latest.state]));
}
