import { expect, test } from "../support/fixtures";
import { freeze, thaw } from "../support/freeze";
import { boost, inPhase, pause, startPausedSnake, turn } from "../support/play";

const snakeOf = (frame) => frame.state.snakes[0];

/** Checks that the head kept this speed to the left, in every frame of the straight run. */
function expectSpeed(match, speed) {
  const { starts_at } = match.frames[0].state;
  const running = match.frames.filter(inPhase("running"));
  expect(running.length).toBeGreaterThan(1);
  for (const frame of running) expect(snakeOf(frame).points[0]).toEqual([600 - speed * (frame.tick - starts_at), 600]);
}

test("left alone, a snake counts down, runs to the wall and is not ranked", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  const [first] = match.frames;
  expect(match.joined.setup).toEqual({ field: 1200 });
  expect(first.state).toMatchObject({ phase: "countdown", starts_at: 180, food: [expect.anything()] });
  expect(snakeOf(first)).toMatchObject({ heading: "left", alive: true, score: 0 });
  expect(snakeOf(first).points.flat()).toEqual([600, 600, 900, 600]);

  const result = await match.result();
  expectSpeed(match, 5);
  expect(match.latest).toMatchObject({ tick: 180 + 117, state: { phase: "over", ending: "wall" } });
  expect(snakeOf(match.latest).alive).toBe(false);
  expect(match.socket.received.at(-1)).toBe(result);
  expect(result).toMatchObject({ ranked: false, seats: [{ measures: { score: snakeOf(match.latest).score } }] });

  const ticks = match.frames.filter((frame) => frame.tick >= 180).map((frame) => frame.tick);
  expect(Math.max(...ticks.slice(1).map((tick, index) => tick - ticks[index]))).toBeLessThanOrEqual(12);
});

test("boost triples the speed", async ({ server }) => {
  const match = await (await server.guest()).start("snake");
  match.send(boost(true));
  await match.result();
  expectSpeed(match, 15);
});

test("turns queue up; repeats and reversals are dropped silently and not logged", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  for (const to of ["left", "right", "up", "up", "down"]) match.send(turn(to));
  expect(snakeOf(await match.act(turn("right"))).turns).toEqual(["up", "right"]);

  const uTurn = snakeOf(await match.frame((frame) => snakeOf(frame).heading === "right"));
  expect(uTurn).toMatchObject({ alive: true, points: expect.arrayContaining([[600, 570]]) });
  await match.result();
  expect(match.socket.all("error")).toEqual([]);
  const { log } = await guest.read(`/matches/${match.id}/replay`);
  expect(log).toMatchObject([
    { n: 3, action: turn("up") },
    { n: 6, action: turn("right") },
  ]);
});

test("three tight turns run the snake into itself", async ({ server }) => {
  const match = await (await server.guest()).start("snake");
  for (const to of ["up", "right", "down"]) match.send(turn(to));
  await match.result();
  expect(match.latest.state.ending).toBe("body");
});

test("a pause ignores turns, and resumes with a countdown", async ({ server }) => {
  const match = await startPausedSnake(await server.guest());
  const paused = match.latest;
  expect(paused.state).toMatchObject({ phase: "paused", pauses: 1 });
  await match.act(turn("up"));
  expect((await match.act(pause(true))).state).toEqual(paused.state);

  const resumed = await match.act(pause(false));
  expect(resumed.state).toMatchObject({ phase: "countdown", snakes: paused.state.snakes });
  expect(resumed.state.starts_at).toBeGreaterThan(resumed.tick);
});

for (const [pauses, ranked] of [
  [3, true],
  [4, false],
] as const) {
  test(`with ${pauses} pauses a match is ${ranked ? "ranked" : "unranked"}`, async ({ server }) => {
    const anna = await server.account("Anna");
    const match = await anna.start("snake");
    for (let count = 0; count < pauses; count++) for (const on of [true, false]) match.send(pause(on));
    await match.act(boost(true));
    expect((await match.resign()).ranked).toBe(ranked);
    expect(match.latest.state).toMatchObject({ ending: "resigned", pauses });
    expect((await anna.read("/leaderboards/snake/classic")).entries).toHaveLength(ranked ? 1 : 0);
  });
}

for (const [how, drop] of Object.entries({
  "a closed socket": (match) => match.socket.ws.terminate(),
  leaving: (match) => match.socket.send({ type: "leave", match: match.id }),
})) {
  test(`${how} pauses the match until its player resumes`, async ({ server }) => {
    const guest = await server.guest();
    const match = await guest.start("snake");
    const watcher = await server.anonymous().watch(match.id);
    drop(match);
    const paused = await watcher.frame(inPhase("paused"));

    const again = await guest.join(match.id);
    expect(again.latest.state).toEqual(paused.state);
    expect((await again.act(pause(false))).state.phase).toBe("countdown");
  });
}

test("the old socket closing after a reload neither pauses nor unseats", async ({ server }) => {
  const guest = await server.guest();
  const old = await guest.start("snake");
  const reloaded = await guest.join(old.id);
  await old.socket.close();
  await reloaded.act(boost(true));
  await reloaded.result();
  expect(reloaded.latest.state).toMatchObject({ ending: "wall", pauses: 0 });
});

test("a frozen server does not run the missed ticks in a burst", async ({ server }) => {
  const match = await (await server.guest()).start("snake");
  await freeze(server);
  try {
    match.send(pause(true));
    // Longer than the countdown and the run to the wall together.
    await new Promise((resolve) => setTimeout(resolve, 5500));
  } finally {
    thaw(server);
  }
  const paused = await match.frame(inPhase("paused"));
  expect(paused.tick).toBeLessThan(180 + 117);
  expect(snakeOf(paused).alive).toBe(true);
});
