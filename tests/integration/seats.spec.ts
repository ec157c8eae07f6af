import { expect, test } from "../support/fixtures";
import {
  liveMatches,
  move,
  moveOnce,
  scoreAbove,
  startPausedSnake,
  sweep,
  untilStored,
  untilStoredAsPlayed,
} from "../support/play";
import { expectError } from "../support/refusals";

// Sockets are dealt out among the shards, so with three most of these tests cross from one to another.
for (const threads of [1, 3]) {
  test.describe(`on ${threads} shards`, () => {
    test.use({ flags: `--threads ${threads}` });

    test("a match that nobody was in comes back with the same board", async ({ server }) => {
      const guest = await server.guest();
      let match = await guest.start("2048");
      await moveOnce(match);
      await untilStoredAsPlayed(guest, match);
      for (let reloads = 0; reloads < 4; reloads++) {
        const { state, acks, tick } = await moveOnce(match);
        await match.socket.close();
        await expect.poll(() => liveMatches(guest)).toEqual([]);
        expect((await guest.read("/me/matches")).matches).toEqual([
          { id: match.id, game: "2048", variant: "classic", seats: 1 },
        ]);
        match = await guest.join(match.id);
        expect(match.latest).toMatchObject({ state, acks });
        expect(match.latest.tick).toBeGreaterThanOrEqual(tick);
      }
    });

    test("the newest socket takes the seat, and the older goes on watching", async ({ server }) => {
      const older = await (await server.account("Anna")).start("2048");
      const newer = await (await server.login("Anna")).join(older.id);
      expect(newer.joined.seat).toBe(0);
      await expectError(older.socket, "seat_taken", { match: older.id });

      older.send(move("left"));
      await expectError(older.socket, "seat_taken", { match: older.id, n: 1 });
      const { state } = await moveOnce(newer);
      expect((await older.frame((frame) => frame.state.moves === 1)).state).toEqual(state);

      const back = await older.socket.join(older.id);
      await expectError(newer.socket, "seat_taken");
      expect((await moveOnce(back)).state.moves).toBe(2);
    });

    test("nobody else can take the seat, steer or resign", async ({ server }) => {
      const match = await (await server.guest()).start("2048");
      const stranger = await (await server.guest()).connect();
      const meddle = async () => {
        stranger.send({ type: "input", match: match.id, n: 1, action: move("left") });
        await expectError(stranger, "not_seated", { match: match.id });
        stranger.send({ type: "resign", match: match.id });
        await expectError(stranger, "not_seated", { match: match.id });
        stranger.send({ type: "join", match: match.id });
        await expectError(stranger, "match_full", { match: match.id });
      };
      await meddle();
      await stranger.watch(match.id);
      await meddle();
      expect((await moveOnce(match)).state.moves).toBe(1);
    });

    test("starting again resigns the unfinished match of that variant alone", async ({ server }) => {
      const anna = await server.account("Anna");
      const [old, crowded] = [await anna.start("2048"), await anna.start("2048", "crowded")];
      await scoreAbove(old, 0);
      const unfinished = async () => (await anna.read("/me/matches")).matches.map((match) => match.id);
      // Matches that are stored together count as begun together, and have no order.
      await untilStored(anna, crowded);
      const fresh = await anna.start("2048");

      const { score, moves } = old.latest.state;
      expect(await old.result()).toMatchObject({ ranked: true, seats: [{ measures: { score, moves } }] });
      await expect.poll(unfinished).toEqual([fresh.id, crowded.id]);
    });

    test("starting again also resigns a match left before a restart", async ({ server }) => {
      const anna = await server.account("Anna");
      const old = await anna.start("2048");
      await scoreAbove(old, 0);
      await server.restart();
      await anna.start("2048");
      await expect
        .poll(async () => (await anna.read("/leaderboards/2048/classic")).entries)
        .toMatchObject([{ match: old.id, measures: { score: old.latest.state.score } }]);
    });

    test("starts that come together leave one unfinished match", async ({ server }) => {
      const guest = await server.guest();
      const sockets = await Promise.all([guest.connect(), guest.connect(), guest.connect()]);
      const start = { type: "start", game: "2048", variant: "classic" };
      for (const socket of [...sockets, ...sockets]) socket.send(start);
      await expect.poll(() => sockets.flatMap((socket) => socket.all("result")).length).toBe(5);
      await expect.poll(async () => (await guest.read("/me/matches")).matches).toHaveLength(1);
    });

    test("one socket plays several matches, and hears no more of one that it leaves", async ({ server }) => {
      const guest = await server.guest();
      const snake = await startPausedSnake(guest);
      const classic = await snake.socket.start("2048");
      const crowded = await snake.socket.start("2048", "crowded");
      await Promise.all([sweep(classic), sweep(crowded)]);

      classic.socket.send({ type: "leave", match: classic.id });
      await expect.poll(() => liveMatches(guest)).toHaveLength(2);
      await (await guest.join(classic.id)).resign();
      await snake.resign();
      expect(snake.socket.all("result").map((result) => result.match)).toEqual([snake.id]);
      expect(classic.latest.state.over).toBe(false);
    });

    test("joining or watching a finished match gives its result alone", async ({ server }) => {
      const guest = await server.guest();
      const result = await (await guest.start("2048")).resign();
      for (const [client, type] of [
        [guest, "join"],
        [server.anonymous(), "watch"],
      ] as const) {
        const socket = await client.connect();
        socket.send({ type, match: result.match });
        await socket.next("result");
        await socket.ping();
        expect(socket.received.slice(0, -1)).toEqual([result]);
      }
    });

    test("logging out closes sockets on every shard", async ({ server }) => {
      const guest = await server.guest();
      const sockets = await Promise.all(Array.from({ length: 6 }, () => guest.connect()));
      await guest.logOut();
      expect(await Promise.all(sockets.map((socket) => socket.closed))).toEqual(Array(6).fill(1008));
    });
  });
}
