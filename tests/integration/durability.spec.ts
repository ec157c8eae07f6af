import { heavyPing } from "../support/bad-neighbours";
import { expectSoundFile, sql, storedProgress, withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { metric } from "../support/monitoring";
import { boost, finish2048, inPhase, moveOnce, pause, scoreAbove, startPausedSnake } from "../support/play";

test.use({ flags: "--threads 3" });

const classic = "/leaderboards/2048/classic";
const storedTick = (server, match) => storedProgress(server).get(match.id)?.tick ?? 0;
const headOf = (frame) => frame.state.snakes[0].points[0];

test("a result that was announced survives kill -9", async ({ server }) => {
  const anna = await server.account("Anna");
  const match = await anna.start("2048");
  await scoreAbove(match, 0);
  const { seats } = await match.resign();
  await server.kill();
  await server.start();
  expect((await anna.read(classic)).entries).toMatchObject([{ match: match.id, measures: seats[0].measures }]);
  expect((await anna.read(`/matches/${match.id}/replay`)).seats[0].measures).toEqual(seats[0].measures);
  expectSoundFile(server);
});

test("a clean stop keeps the very last move, and tells the sockets", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  await scoreAbove(match, 0);
  const { state, acks } = await moveOnce(match);
  await server.restart();
  expect(await match.socket.closed).toBe(1001);

  const again = await guest.join(match.id);
  expect(again.latest).toMatchObject({ state, acks });
  expect((await moveOnce(again)).state.moves).toBe(state.moves + 1);
});

test("after kill -9 a match goes on from a position that its player saw", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  const stored = await moveOnce(match);
  await expect.poll(() => storedTick(server, match)).toBeGreaterThanOrEqual(stored.tick);
  const last = await moveOnce(match);
  await server.kill();
  await server.start();

  const again = await guest.join(match.id);
  expect([stored.state, last.state]).toContainEqual(again.latest.state);
  await moveOnce(again);
  expect((await again.resign()).ranked).toBe(true);
});

test("a moving snake waits where a clean stop left it, and no pause is counted", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  const seen = await match.frame((frame) => headOf(frame)[0] < 600);
  await server.restart();

  const again = await guest.join(match.id);
  expect(again.latest.state).toMatchObject({ phase: "paused", pauses: 0 });
  expect(headOf(again.latest)[0]).toBeLessThanOrEqual(headOf(seen)[0]);
  expect((await again.act(pause(false))).state.phase).toBe("countdown");
  again.send(boost(true));
  expect((await again.result()).ranked).toBe(true);
});

test("after kill -9 a snake waits at the tick that was stored", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  await match.frame((frame) => frame.tick >= 180 + 48);
  await server.kill();
  const ticksMoved = Math.max(0, storedTick(server, match) - 180);
  expect(storedTick(server, match)).toBeGreaterThan(0);
  await server.start();

  const { latest } = await guest.join(match.id);
  expect(latest.state).toMatchObject({ phase: "paused", pauses: 0 });
  expect(headOf(latest)).toEqual([600 - 5 * ticksMoved, 600]);
});

test("under a write lock play goes on, and a result waits until it is stored, once", async ({ server }) => {
  const anna = await server.account("Anna");
  const ending = await anna.start("2048");
  await moveOnce(ending);
  const snake = await startPausedSnake(await server.guest());

  await withWriteLock(server, async () => {
    ending.socket.send({ type: "resign", match: ending.id });
    await ending.frame((frame) => frame.state.over);
    // Two countdowns, which is longer than SQLite is asked to wait for a lock.
    for (let count = 0; count < 2; count++) {
      const { tick } = await snake.act(pause(false));
      await snake.frame((frame) => frame.tick > tick && inPhase("running")(frame));
      await snake.act(pause(true));
    }
    expect((await anna.read(classic)).entries).toEqual([]);
    expect(ending.socket.all("result")).toEqual([]);
  });

  await ending.result();
  await snake.resign();
  expect(ending.socket.all("result")).toHaveLength(1);
  expect(sql(server, `SELECT count(*) FROM results WHERE match_id = '${ending.id}'`)).toBe("1");
  expect((await anna.read(classic)).entries).toMatchObject([{ match: ending.id }]);
});

test("a stop hears out a socket that is waiting for its share of the time", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("hanoi", "discs-3");
  for (let sent = 0; (await metric(server, "read_pauses_total")) === 0; sent++) {
    match.socket.ws.send(heavyPing);
    await match.socket.until("a pong", () => match.socket.all("pong")[sent]);
  }
  match.send({ kind: "move", from: 0, to: 1 });
  await server.restart();
  expect((await guest.join(match.id)).latest.state.moves).toBe(1);
});

test("a damaged log spoils only its own match", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  await moveOnce(match);
  await server.stop();
  sql(server, `UPDATE tails SET progress = replace(progress, '"tick"', '')`);
  await server.start();

  const socket = await guest.connect();
  socket.send({ type: "join", match: match.id });
  expect(await socket.next("error")).toMatchObject({ code: "internal", match: match.id });
  expect((await finish2048(guest, 0)).score).toBeGreaterThan(0);
});

test("a match that was being replaced as the server stopped is still resigned, and its score stands", async ({
  server,
}) => {
  const anna = await server.account("Anna");
  const match = await anna.start("2048");
  await scoreAbove(match, 0);
  await server.stop();
  sql(server, "UPDATE seats SET superseded = 1");
  await server.start();
  await expect
    .poll(async () => (await anna.read("/leaderboards/2048/classic")).entries)
    .toMatchObject([{ match: match.id }]);
});
