import { expect, test } from "../support/fixtures";
import { boost, liveMatches, move, moveOnce, pause, scoreAbove, startPausedSnake, sweep } from "../support/play";
import { expectError } from "../support/refusals";

test.use({ flags: "--threads 3" });

test("a late spectator with no login sees the present state at once", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  const { state } = await sweep(match);
  const watcher = await server.anonymous().watch(match.id);
  expect(watcher.joined).toEqual({ ...match.joined, seat: null, claim: undefined });
  expect(watcher.frames[0].state).toEqual(state);
});

test("spectators on every shard see the player's frames, the last one, then the result", async ({ server }) => {
  const match = await startPausedSnake(await server.guest());
  const watchers = await Promise.all(Array.from({ length: 6 }, () => server.anonymous().watch(match.id)));
  match.send(pause(false));
  match.send(boost(true));
  const result = await match.result();

  const played = new Map(match.frames.map((frame) => [frame.tick, frame.state]));
  for (const watcher of watchers) {
    expect(await watcher.result()).toEqual(result);
    expect(watcher.socket.received.slice(-2)).toEqual([match.latest, result]);
    const running = watcher.frames.filter((frame) => frame.state.phase === "running" && played.has(frame.tick));
    expect(running.length).toBeGreaterThan(0);
    for (const frame of running) expect(frame.state).toEqual(played.get(frame.tick));
  }
});

test("the player sees spectators come and go", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  const expectCount = (count) => expect.poll(() => match.latest.spectators).toBe(count);
  const [first, second] = [await server.anonymous().watch(match.id), await server.anonymous().watch(match.id)];
  await first.socket.watch(match.id);
  await expectCount(2);
  first.socket.send({ type: "leave", match: match.id });
  await expectCount(1);
  second.socket.ws.terminate();
  await expectCount(0);
});

test("the live list has matches whose player is connected, the most watched first", async ({ server }) => {
  const [anna, guest, viewer] = [await server.account("Anna"), await server.guest(), server.anonymous()];
  expect(await liveMatches(viewer)).toEqual([]);
  const snake = await startPausedSnake(guest);
  const tiles = await anna.start("2048", "crowded");
  await scoreAbove(tiles, 0);
  await viewer.watch(tiles.id);

  const { score, moves } = tiles.latest.state;
  const tilesRow = { id: tiles.id, game: "2048", variant: "crowded", players: [anna.player], spectators: 1 };
  const snakeRow = { id: snake.id, game: "snake", players: [guest.player], spectators: 0 };
  await expect.poll(() => liveMatches(viewer)).toMatchObject([{ ...tilesRow, measures: [{ score, moves }] }, snakeRow]);
  expect(await liveMatches(viewer, "&game=snake")).toMatchObject([snakeRow]);

  await tiles.socket.close();
  await expect.poll(() => liveMatches(viewer)).toMatchObject([snakeRow]);
  await snake.resign();
  await expect.poll(() => liveMatches(viewer)).toEqual([]);
});

test("a link works while the player is away, and shows their return", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  await server.restart();
  const watcher = await server.anonymous().watch(match.id);
  expect(watcher.latest.state).toEqual(match.latest.state);
  const { state } = await moveOnce(await guest.join(match.id));
  expect((await watcher.frame((frame) => frame.state.moves === 1)).state).toEqual(state);
});

test("a socket with no login can only watch", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  const { socket } = await server.anonymous().watch(match.id);
  for (const message of [
    { type: "start", game: "snake", variant: "classic" },
    { type: "join", match: match.id },
    { type: "input", match: match.id, n: 1, action: move("left") },
    { type: "resign", match: match.id },
  ]) {
    socket.send(message);
    await expectError(socket, "login_required");
  }
  expect((await moveOnce(match)).state.moves).toBe(1);
});

test("a spectator who stops reading holds nobody up, and later gets the end", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  const [stalled, reading] = [await server.anonymous().watch(match.id), await server.anonymous().watch(match.id)];
  stalled.socket.ws.pause();
  await scoreAbove(match, 40);
  const result = await match.resign();
  expect(await reading.result()).toEqual(result);

  stalled.socket.ws.resume();
  expect(await stalled.result()).toEqual(result);
  expect(stalled.latest.state).toEqual(match.latest.state);
});
