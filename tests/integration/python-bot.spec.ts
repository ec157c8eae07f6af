import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { Program, repository } from "../support/program";
import { openLobby } from "../support/together";

// Debian's own Python is the one that has Debian's websockets.
const startBot = (...words: string[]) =>
  new Program([join(repository, "examples/snake_bot.py"), ...words], { binary: "/usr/bin/python3" });

/** Lets the bot play until `enough` says so of a state, and then resigns for it. Returns the match's replay. */
async function playUntil(server, bot, flags: string[], enough: (state) => boolean) {
  const program = startBot(server.url, bot.token, ...flags);
  try {
    await expect.poll(() => program.stdout).toMatch(/^watch .*\n/);
    const match = /watch\/(\S+)/.exec(program.stdout)[1];
    const socket = await bot.connect();
    const view = await socket.watch(match);
    await view.frame(({ state }) => state.phase === "over" || (state.phase === "running" && enough(state)));
    socket.send({ type: "resign", match });
    expect(await program.ended()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^scored \d+, place \d/m) });
    return await bot.read(`/matches/${match}/replay`);
  } finally {
    program.child.kill();
  }
}

const turnsOf = (replay, seat: number) =>
  replay.log.filter((entry) => entry.seat === seat && entry.action?.kind === "turn");

test("the Python bot scores alone, and is listed among bots", async ({ server }) => {
  const bot = await (await server.account("Anna")).bot("Robo");
  // On a loaded machine it may crash before it eats, and then plays again.
  await expect(async () => {
    await playUntil(server, bot, [], ({ snakes }) => snakes[0].score > 0);
    const { entries } = await bot.read("/leaderboards/snake/classic?players=bots");
    expect(entries[0].measures.score).toBeGreaterThan(0);
  }).toPass();
});

test("the Python bot steers in an arena of house bots", async ({ server }) => {
  const bot = await (await server.account("Anna")).bot("Robo");
  const replay = await playUntil(server, bot, ["--arena"], ({ snakes }) => snakes[0].points.length > 2);
  expect(replay.seats).toHaveLength(4);
  expect(turnsOf(replay, 0)).not.toEqual([]);
});

test("the Python bot takes a seat in somebody's lobby, and says why it cannot", async ({ server }) => {
  const anna = await server.account("Anna");
  const bot = await anna.bot("Robo");
  const lobby = await openLobby(anna, "snake", "arena", 2);
  const replay = await playUntil(server, bot, ["--join", lobby.id], ({ snakes }) => snakes[1].points.length > 2);
  expect(turnsOf(replay, 1)).not.toEqual([]);

  const failure = (text: string) => ({ status: 1, stderr: expect.stringContaining(text) });
  expect(await startBot(server.url, bot.token, "--join", "nosuchmatch000").ended()).toMatchObject(failure("no match"));
  expect(await startBot(server.url, "mistyped").ended()).toMatchObject(failure("401"));
});
