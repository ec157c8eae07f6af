import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures";
import { freeze, thaw } from "../support/freeze";
import { inPhase, moveOnce, pause, startPausedSnake, turn } from "../support/play";
import { tickhall } from "../support/program";

const alive = { type: "alive" };

test.use({ flags: "--threads 3" });

test("a Snake pauses 600 ms after its socket's last message, on whichever shard that is", async ({ server }) => {
  const guest = await server.guest();
  const { id } = await startPausedSnake(guest);
  for (let losses = 1; losses <= 3; losses++) {
    const match = await guest.join(id);
    match.socket.send(alive);
    const resumed = await match.act(pause(false));
    const paused = await match.frame(({ state }) => state.lost_lines === losses);
    expect(paused.state).toMatchObject({ phase: "paused", lost: true, pauses: 1 });
    // These are the match's own ticks, which stand still with a slow machine.
    expect(paused.tick).toBeLessThan(resumed.state.starts_at);
    expect(match.socket.received.map(({ type }) => type)).not.toContain("error");
  }
});

test.describe("on one shard", () => {
  test.use({ flags: "--threads 1" });

  test("a running snake stops 37 ticks after its last input, and the replay verifies", async ({ server }) => {
    const guest = await server.guest();
    const match = await guest.start("snake");
    await match.frame(inPhase("running"));
    match.socket.send(alive);
    match.send(turn("up"));
    await match.frame(({ state }) => state.lost);
    expect(await match.resign()).toMatchObject({ ranked: true });

    const replay = await guest.read(`/matches/${match.id}/replay`);
    expect(replay.log).toMatchObject([
      { action: turn("up") },
      { event: { kind: "lost" } },
      { event: { kind: "resigned" } },
    ]);
    // The pause waits for any ticks that were being caught up.
    expect(replay.log[1].tick - replay.log[0].tick).toBeGreaterThanOrEqual(37);
    expect(replay.log[1].tick - replay.log[0].tick).toBeLessThanOrEqual(41);
    expect(await tickhall(["verify", "-"], { input: JSON.stringify(replay) })).toMatchObject({ status: 0 });
  });
});

test("any message keeps a Snake going, and a stall of the server is nobody's silence", async ({ server }) => {
  const match = await (await server.guest()).start("snake");
  const talk = () => setInterval(() => match.socket.send({ type: "ping", sent: 0 }), 50);
  match.socket.send(alive);
  let talking = talk();
  try {
    await match.socket.next("pong");
    await freeze(server);
    clearInterval(talking);
    await sleep(1000);
    talking = talk();
    thaw(server);
    await match.frame(({ state }) => state.phase !== "countdown");
  } finally {
    thaw(server);
    clearInterval(talking);
  }
  expect(match.frames.filter(({ state }) => state.lost)).toEqual([]);
  expect(match.socket.all("error")).toEqual([]);
});

test("silence touches no other game, and no Snake that the socket only watches", async ({ server }) => {
  const guest = await server.guest();
  const watched = await (await server.guest()).start("snake");
  const tiles = await guest.start("2048");
  await tiles.socket.watch(watched.id);
  await moveOnce(tiles);
  await tiles.act({ kind: "autoplay", on: true });
  tiles.socket.send(alive);
  const own = await tiles.socket.start("snake");
  const { tick } = tiles.latest;
  await own.frame(({ state }) => state.lost);

  const later = await tiles.frame((frame) => frame.tick > tick + 60);
  expect(later.state.puzzle.autoplay).toBe(true);
  expect((await watched.frame(({ state }) => state.phase !== "countdown")).state.phase).toBe("running");
});

for (const [losses, ranked] of [
  [10, true],
  [11, false],
] as const) {
  test(`with ${losses} lost connections a run is ${ranked ? "ranked" : "unranked"}`, async ({ server }) => {
    const guest = await server.guest();
    let match = await guest.start("snake");
    await match.act(turn("up"));
    const watcher = await server.anonymous().watch(match.id);
    for (let count = 0; count < losses; count++) {
      const { acks } = await match.act(pause(false));
      match.socket.ws.terminate();
      await watcher.frame((frame) => frame.acks[0] === acks[0] && frame.state.phase === "paused");
      match = await guest.join(match.id);
    }
    expect((await match.resign()).ranked).toBe(ranked);
    expect(match.latest.state).toMatchObject({ pauses: 0, lost_lines: losses });
  });
}
