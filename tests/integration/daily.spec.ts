import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { hanoiSolution } from "../support/hanoi";
import { liveMatches, pause, scoreAbove } from "../support/play";
import { tickhall } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";

const startDaily = async (client, game) => (await client.connect()).enter({ type: "start", game, daily: true });

// These tests take a few seconds, which must lie in one UTC day.
test.beforeEach(async () => {
  const left = 86_400_000 - (Date.now() % 86_400_000);
  if (left < 45_000) await new Promise((resolve) => setTimeout(resolve, left + 100));
});

test("everybody has the same setup and one try, which is spent at the start", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const tries = await Promise.allSettled([startDaily(anna, "hanoi"), startDaily(anna, "hanoi")]);
  const [first, ...more] = tries.flatMap(({ value }) => value ?? []);
  expect(more).toEqual([]);
  await server.kill();
  await server.start();

  const socket = await anna.connect();
  socket.send({ type: "start", game: "hanoi", variant: "scrambled-3", daily: true });
  await expectError(socket, "daily_spent", { details: { match: first.id } });
  expect((await startDaily(ben, "hanoi")).joined.setup).toEqual(first.joined.setup);
  const back = await socket.join(first.id);
  back.send({ kind: "hint" });
  await expectError(socket, "bad_action");

  const daily = await anna.read("/daily");
  expect(daily.day).toBe(new Date().toISOString().slice(0, 10));
  expect(daily.challenges.map((challenge) => [challenge.game, challenge.try])).toEqual([
    ["snake", null],
    ["2048", null],
    ["hanoi", { match: first.id, over: false }],
  ]);
});

test("it needs an account or a bot, and a game that has one", async ({ server }) => {
  await expect(startDaily(server.anonymous(), "snake")).rejects.toThrow("login_required");
  await expect(startDaily(await server.guest(), "snake")).rejects.toThrow("account_required");
  const anna = await server.account("Anna");
  const bot = await anna.bot("Scout");
  const botsTry = await startDaily(bot, "2048");
  await scoreAbove(botsTry, 0);
  await botsTry.resign();
  expect((await anna.read("/leaderboards/2048/daily")).entries).toEqual([]);
  expect((await anna.read("/leaderboards/2048/daily?players=bots")).entries).toHaveLength(1);
  await expect(startDaily(anna, "sokoban")).rejects.toThrow("has no daily challenge");
  await expectRefusal(anna.get("/leaderboards/snake/daily?day=today"), 400, "bad_request");
  const snake = await startDaily(anna, "snake");
  expect(snake.frames[0].state.phase).toBe("countdown");
  await snake.act(pause(true));
});

test("a second account has other luck, and every scramble is as far from solved", async ({ server }) => {
  const seeds = new Set();
  for (const player of [await server.account("Anna"), await server.account("Anna again")]) {
    for (const game of ["2048", "hanoi"]) {
      const match = await startDaily(player, game);
      if (game === "hanoi") expect(hanoiSolution(match.latest.state.pegs)).toHaveLength(63);
      await match.resign();
      seeds.add((await player.read(`/matches/${match.id}/replay`)).seed);
    }
  }
  expect(seeds.size).toBe(4);
});

test("the tries that 0.1.0 gave one seed stay hidden until their day is over", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [finished, unfinished] = [await startDaily(anna, "2048"), await startDaily(ben, "2048")];
  await finished.resign();
  await server.stop();
  sql(server, "UPDATE matches SET rules = 1");
  await server.start();

  await scoreAbove(await ben.join(unfinished.id), 0);
  expect(await liveMatches(anna)).toEqual([]);
  await expect(anna.watch(unfinished.id)).rejects.toThrow("daily_hidden");
  for (const part of ["replay", "frames"]) {
    for (const each of [anna, ben]) await expectRefusal(each.get(`/matches/${finished.id}/${part}`), 403, "spoiler");
  }
  sql(server, "UPDATE matches SET purpose_id = '2020-01-01'");
  expect((await ben.get(`/matches/${finished.id}/replay`)).status).toBe(200);
});

test("a try is listed, watched and replayed at once, and the day's close ends those that are left", async ({
  server,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [finished, unfinished] = [await startDaily(anna, "2048"), await startDaily(ben, "2048")];
  await scoreAbove(finished, 50);
  await scoreAbove(unfinished, 0);
  await finished.resign();

  await expect.poll(() => liveMatches(anna)).toMatchObject([{ id: unfinished.id, variant: "daily" }]);
  expect((await anna.watch(unfinished.id)).latest.state.score).toBe(unfinished.latest.state.score);
  const replay = await server.anonymous().read(`/matches/${finished.id}/replay`);
  expect(await tickhall(["verify", "-"], { input: JSON.stringify(replay) })).toMatchObject({ status: 0 });
  expect((await anna.read(`/players/${anna.player.id}`)).recent).toMatchObject([{ match: finished.id }]);
  expect((await anna.read("/leaderboards/2048/daily")).entries).toMatchObject([{ match: finished.id }]);
  expect((await anna.read("/leaderboards/2048/classic")).entries).toEqual([]);
  await expectRefusal(ben.get(`/matches/${unfinished.id}/replay`), 409, "match_not_over");
  const seed = sql(server, `SELECT seed FROM matches WHERE id = '${unfinished.id}'`);
  expect(JSON.stringify(server.sockets.map((socket) => socket.received))).not.toContain(seed);

  sql(
    server,
    `BEGIN; UPDATE daily_tries SET day = '2020-01-01';
     UPDATE matches SET records = 'daily-2020-01-01', purpose_id = '2020-01-01';
     UPDATE bests SET leaderboard = '2048/daily-2020-01-01/score'; COMMIT`,
  );
  expect((await unfinished.result()).ranked).toBe(true);
  expect((await anna.read("/leaderboards/2048/daily?day=2020-01-01")).entries).toHaveLength(2);
  await startDaily(anna, "2048");
});
