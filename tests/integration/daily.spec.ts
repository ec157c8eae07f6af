import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { liveMatches, pause, scoreAbove } from "../support/play";
import { tickhall } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";

const startDaily = async (client, game) => (await client.connect()).enter({ type: "start", game, daily: true });

// These tests take a few seconds, which must lie in one UTC day.
test.beforeEach(async () => {
  const left = 86_400_000 - (Date.now() % 86_400_000);
  if (left < 45_000) await new Promise((resolve) => setTimeout(resolve, left + 100));
});

test("everybody has the same board and one try, which is spent at the start", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const tries = await Promise.allSettled([startDaily(anna, "hanoi"), startDaily(anna, "hanoi")]);
  const [first, ...more] = tries.flatMap(({ value }) => value ?? []);
  expect(more).toEqual([]);
  await server.kill();
  await server.start();

  const socket = await anna.connect();
  socket.send({ type: "start", game: "hanoi", variant: "scrambled-3", daily: true });
  await expectError(socket, "daily_spent", { details: { match: first.id } });
  expect((await startDaily(ben, "hanoi")).latest.state.pegs).toEqual(first.latest.state.pegs);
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

test("it needs an account, and a game that has one", async ({ server }) => {
  await expect(startDaily(server.anonymous(), "snake")).rejects.toThrow("login_required");
  await expect(startDaily(await server.guest(), "snake")).rejects.toThrow("account_required");
  const anna = await server.account("Anna");
  const bot = await anna.enter("/me/bots", { name: "Scout" });
  await expect(startDaily(bot, "snake"), "or it could learn the board for its owner").rejects.toThrow(
    "account_required",
  );
  await expect(startDaily(anna, "sokoban")).rejects.toThrow("has no daily challenge");
  await expectRefusal(anna.get("/leaderboards/snake/daily?day=today"), 400, "bad_request");
  const snake = await startDaily(anna, "snake");
  expect(snake.frames[0].state.phase).toBe("countdown");
  await snake.act(pause(true));
});

test("runs and replays stay hidden until the day closes, which ends the tries that are left", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [finished, unfinished] = [await startDaily(anna, "2048"), await startDaily(ben, "2048")];
  await scoreAbove(finished, 50);
  await scoreAbove(unfinished, 0);
  await finished.resign();

  expect(await liveMatches(anna)).toEqual([]);
  for (const type of ["watch", "moves"]) {
    finished.socket.send({ type, match: unfinished.id });
    await expectError(finished.socket, "spoiler");
  }
  for (const client of [anna, server.anonymous()]) {
    for (const part of ["replay", "frames"]) {
      await expectRefusal(client.get(`/matches/${finished.id}/${part}`), 403, "spoiler");
    }
  }
  expect((await anna.read("/leaderboards/2048/daily")).entries).toMatchObject([{ match: finished.id }]);
  expect((await anna.read("/leaderboards/2048/classic")).entries).toEqual([]);
  const seed = sql(server, "SELECT seed FROM daily_seeds");
  expect(JSON.stringify(server.sockets.map((socket) => socket.received))).not.toContain(seed);

  sql(
    server,
    `BEGIN; UPDATE daily_seeds SET day = '2020-01-01'; UPDATE daily_tries SET day = '2020-01-01';
     UPDATE matches SET records = 'daily-2020-01-01', purpose_id = '2020-01-01';
     UPDATE bests SET leaderboard = '2048/daily-2020-01-01/score'; COMMIT`,
  );
  expect((await unfinished.result()).ranked).toBe(true);
  expect((await anna.read("/leaderboards/2048/daily?day=2020-01-01")).entries).toHaveLength(2);
  const replay = await server.anonymous().read(`/matches/${finished.id}/replay`);
  expect(replay.seed).toBe(seed);
  expect(await tickhall(["verify", "-"], { input: JSON.stringify(replay) })).toMatchObject({ status: 0 });

  await startDaily(anna, "2048");
  await expect.poll(() => sql(server, "SELECT count(DISTINCT seed) FROM matches")).toBe("2");
});
