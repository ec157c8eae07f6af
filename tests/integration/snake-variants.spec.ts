import { join } from "node:path";
import { predict } from "../../client-web/src/games/snake/predict";
import { days, MovableClock } from "../support/clock";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { liveMatches, turn } from "../support/play";
import { tickhall } from "../support/program";
import { Server } from "../support/server";
import { finishedRun, snakeRuns } from "../support/snake-runs";

const solo = ["classic", "sprint", "rush", "maze"];

const verify = async (replay) => (await tickhall(["verify", "-"], { input: JSON.stringify(replay) })).status;
const startDaily = async (client) => (await client.connect()).enter({ type: "start", game: "snake", daily: true });
const challengeOf = async (client) => (await client.read("/daily")).challenges.find(({ game }) => game === "snake");

async function framesOf(client, id: string) {
  const { frames, count } = await client.read(`/matches/${id}/frames?from=0`);
  while (frames.length < count)
    frames.push(...(await client.read(`/matches/${id}/frames?from=${frames.length}`)).frames);
  return frames;
}

for (const [variant, ending, speeds] of [
  ["sprint", "time", 1],
  ["rush", "body", 16],
  ["maze", "body", 1],
] as const) {
  test(`a run of ${variant} survives a restart, is ranked apart, verifies, and is predicted exactly`, async ({
    server,
  }) => {
    const { player, id, log, result } = await finishedRun(server, variant);
    expect(result).toMatchObject({ ranked: true, seats: [{ measures: { score: snakeRuns[variant].score } }] });
    expect((await player.read(`/leaderboards/snake/${variant}`)).entries).toMatchObject([{ match: id }]);
    expect((await player.read("/leaderboards/snake/classic")).entries).toEqual([]);
    const replay = await player.read(`/matches/${id}/replay`);
    expect(await verify(replay)).toBe(0);
    expect(await verify({ ...replay, variant: "classic" })).not.toBe(0);

    const frames = await framesOf(player, id);
    expect(frames.at(-1).state.ending).toBe(ending);
    const running = frames.filter(
      ({ tick, state }) => state.phase === "running" && tick < snakeRuns[variant].ticks - 1,
    );
    const motionOf = ({ snakes: [{ points, speed }], ticks_left }) => ({ head: points[0], speed, ticks_left });
    const seen = new Set();
    // Three frames on, so that a meal and a change of speed lie between some. A second meal was not yet served.
    const pairs = running.slice(3).flatMap((to, index) => {
      const from = running[index];
      const scores = running.slice(index, index + 4).map(({ state }) => state.snakes[0].score);
      if (new Set(scores).size > 2) return [];
      const pending = log.filter(({ tick }) => tick > from.tick);
      seen.add(from.state.snakes[0].speed);
      return [[motionOf(predict({ ...from, setup: replay.setup, seat: 0, pending }, to.tick)), motionOf(to.state)]];
    });
    expect(pairs.filter(([guess, truth]) => JSON.stringify(guess) !== JSON.stringify(truth))).toEqual([]);
    expect(seen.size).toBe(speeds);
  });
}

test("a solo variant refuses several seats", async ({ server }) => {
  const socket = await (await server.guest()).connect();
  for (const variant of solo) {
    await expect(socket.enter({ type: "start", game: "snake", variant, seats: 2 })).rejects.toThrow("wrong_seat_count");
  }
});

test.describe("with four house bots", () => {
  test.use({ flags: "--house-bots 4" });

  test("each plays another variant", async ({ server }) => {
    const listed = await liveMatches(server.anonymous(), "&game=snake");
    expect(listed.map(({ variant }) => variant).sort()).toEqual([...solo].sort());
  });
});

test("the daily takes the variants by turns, and each day's replay and leaderboard stay", async ({ folder }) => {
  const clock = new MovableClock(folder);
  const toNoon = days(0.5) - (Date.now() % days(1));
  clock.shift(toNoon);
  const server = new Server(join(folder, "data"), [], { env: clock.env });
  try {
    await server.start();
    const anna = await server.account("Anna");
    const played = [];
    for (let day = 0; day < solo.length; day++) {
      clock.shift(toNoon + days(day));
      const { variant, setup } = await challengeOf(server.anonymous());
      expect(setup).toEqual((await anna.read(`/games/snake/variants/${variant}`)).setup);
      const match = await startDaily(anna);
      expect(match.joined).toMatchObject({ variant: "daily", setup });
      await match.act(turn("up"));
      await match.resign();
      played.push({ variant, id: match.id, day: (await anna.read("/daily")).day });
    }
    expect(played.map(({ variant }) => variant).sort()).toEqual([...solo].sort());
    for (const day of ["2026-02-30", "soon"]) expect((await anna.get(`/daily?day=${day}`)).status).toBe(400);
    expect((await anna.read(`/daily?day=${played[0].day}`)).seconds_left).toBe(0);
    for (const { id, day, variant } of played) {
      expect((await anna.read(`/daily?day=${day}`)).challenges[0]).toMatchObject({ variant, try: { match: id } });
      expect((await anna.read(`/leaderboards/snake/daily?day=${day}`)).entries).toMatchObject([{ match: id }]);
      const replay = await anna.read(`/matches/${id}/replay`);
      expect(await verify(replay)).toBe(0);
      expect(await verify({ ...replay, setup: { field: 2400 } })).not.toBe(0);
    }

    // As if a release with another rotation had begun this day.
    const other = played.slice(0, -1).find(({ variant }) => variant !== "classic");
    const { setup } = await anna.read(`/games/snake/variants/${other.variant}`);
    sql(server, `UPDATE matches SET setup = '${JSON.stringify(setup)}' WHERE id = '${played.at(-1).id}'`);
    expect(await challengeOf(anna)).toMatchObject({ variant: other.variant, setup });
    expect((await startDaily(await server.account("Ben"))).joined.setup).toEqual(setup);
  } finally {
    for (const socket of server.sockets) socket.ws.terminate();
    await server.stop();
  }
});
