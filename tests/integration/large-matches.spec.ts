import { expectReplayVerifies } from "../support/accounts";
import { send } from "../support/client";
import { sql, storedProgress } from "../support/database";
import { expect, test } from "../support/fixtures";
import { untilSeatsStored } from "../support/gathering";
import { follow, hostLobby, lobbyWhere, order, steerOnce } from "../support/large-matches";
import { inPhase, liveMatches, turn } from "../support/play";
import { accountsNamed } from "../support/ratings";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { openLobby } from "../support/together";

test("only a royale has more than eight seats", async ({ server }) => {
  const socket = await (await server.guest()).connect();
  for (const [game, variant, seats, range] of [
    ["snake", "arena", 9, "2 to 8"],
    ["2048", "classic", 9, "1 to 8"],
    ["snake", "royale", 1, "2 to 1000"],
    ["snake", "royale", 1001, "1000"],
  ]) {
    socket.ws.send(JSON.stringify({ type: "start", game, variant, seats }));
    expect((await expectError(socket, "bad_request")).replace("1,000", "1000")).toContain(range);
  }
});

test("a thousand seats are filled, listed, previewed, stored and verified", async ({ server, folder }) => {
  const player = await server.guest();
  const view = await openLobby(player, "snake", "royale", 1000);
  order(view, "add_bots");
  const { players } = await lobbyWhere(view, ({ begun }) => begun);
  expect(new Set(players.map(({ name }) => name)).size).toBe(1000);
  expect((await view.act(turn("up"))).acks).toEqual({ 0: 1 });

  const [listed] = await liveMatches(server.anonymous());
  expect([listed.taken, listed.players.length, listed.measures.length]).toEqual([1000, 8, 8]);
  const preview = async () => (await send(server.url, "GET", `/watch/${view.id}`)).text;
  await expect.poll(preview).toContain("Sprocket (bot) and 992 more.");
  for (const name of [players[999].name, "螺栓 17"]) {
    await expectRefusal(server.anonymous().post("/accounts", { name, password }), 409, "name_taken");
  }

  const result = await view.resign();
  expect(result.seats.map((seat) => seat.player)).toEqual(players);
  expect(JSON.stringify(result).length).toBeLessThan(160 * 1024);
  expect(await expectReplayVerifies(server, folder, view.id)).toMatch(/^Verified: .{1,600}; and 992 more, /);
});

test("a large lobby's seats are stored as they change", async ({ server }) => {
  const [anna, ben, cat] = [await server.guest(), await server.guest(), await server.guest()];
  const { id } = await openLobby(anna, "snake", "royale", 100);
  const leaver = await ben.join(id);
  await cat.join(id);
  const stored = () => sql(server, "SELECT player_id FROM seats ORDER BY seat").split("\n");
  await expect.poll(stored).toEqual([anna, ben, cat].map(({ player }) => player.id));
  order(leaver, "leave");
  await expect.poll(stored).toEqual([anna.player.id, cat.player.id]);
  await server.kill();
  await server.start();
  expect((await cat.join(id)).joined.seat).toBe(1);
});

test("a royale outlives a kill, and its replay seeks for the field and for a seat", async ({ server, folder }) => {
  const players = [await server.guest(), await server.guest()];
  const host = await hostLobby(await server.guest(), 20);
  const before = [await players[0].join(host.id), await players[1].join(host.id)];
  order(host, "add_bots");
  await lobbyWhere(before[1], ({ begun }) => begun);
  await before[1].act(turn("up"));
  await expect
    .poll(() =>
      storedProgress(server)
        .get(host.id)
        ?.log.some(({ seat }) => seat === 1),
    )
    .toBe(true);
  await server.kill();
  await server.start();

  const views = [await players[1].join(host.id)];
  expect(views[0].latest).toMatchObject({ acks: { 1: 1 }, state: { phase: "paused" } });
  views.push(await players[0].join(host.id));
  const follower = await follow(server.anonymous(), host.id, 7);
  expect(follower.joined).toMatchObject({ seat: null, follows: 7 });
  const { tick: resumed } = await follower.frame(inPhase("running"));
  await follower.frame(({ tick }) => tick > resumed + 30);
  await Promise.all(views.map((view) => view.resign()));
  await follower.result();
  await expectReplayVerifies(server, folder, host.id);

  const frames = (query: string) => server.anonymous().read(`/matches/${host.id}/frames?${query}`);
  const { count, seats } = await frames("from=0");
  expect(seats).toHaveLength(20);
  const [field, seat] = [await frames(`from=${count - 3}`), await frames(`from=${count - 3}&seat=7`)];
  expect(field.seats).toEqual([]);
  expect(seat.frames.map(({ tick }) => tick)).toEqual(field.frames.map(({ tick }) => tick));
  expect(field.frames[1].tick - field.frames[0].tick).toBe(6);
  expect(field.frames[2].state.phase).toBe("over");
  expect(seat.frames[2].state).toEqual(follower.latest.state);
  await expectRefusal(server.anonymous().get(`/matches/${host.id}/frames?seat=20`), 404, "unknown_seat");
});

test("a seat that does not exist cannot be followed, and its asker keeps what they had", async ({ server }) => {
  const view = await openLobby(await server.guest(), "snake", "royale", 12);
  order(view, "watch", { seat: 1 });
  await expectError(view.socket, "unknown_seat", { match: view.id });
  order(view, "add_bots");
  order(view, "watch", { seat: 12 });
  expect(await expectError(view.socket, "unknown_seat")).toContain("no seat 12");
  view.socket.ws.send(JSON.stringify({ type: "watch", match: view.id, seat: -1 }));
  await expectError(view.socket, "bad_request");
  expect(await view.act(turn("up"))).toMatchObject({ acks: { 0: 1 }, spectators: 0 });
});

test("a royale is rated in groups, so that nobody has more than seven opponents", async ({ server }) => {
  const [first, ...others] = await accountsNamed(server, ...[..."ABCDEFGHIJ"].map((letter) => `Player ${letter}`));
  const views = [await openLobby(first, "snake", "royale", 10)];
  for (const other of others) views.push(await other.join(views[0].id));
  await lobbyWhere(views[0], ({ begun }) => begun);
  await steerOnce(views);
  for (const view of views.slice(1)) {
    order(view, "resign");
    await view.frame(({ state }) => state.snakes[0]?.alive === false);
  }
  const { seats } = await views[0].result();
  const gains = [...seats].sort((a, b) => a.rank - b.rank).map(({ rating }) => rating.after - rating.before);
  expect(gains[0]).toBeGreaterThan(gains[4]);
  expect(gains[9]).toBeLessThan(0);
  expect(sql(server, "SELECT DISTINCT count(*) FROM rating_changes GROUP BY result_id")).toBe("4");
});

test.describe("on one shard", () => {
  test.use({ flags: "--threads 1" });

  test("royales take only so many house bots, and other matches are not held up", async ({ server }) => {
    const guest = await server.guest();
    async function lobbyOfBots() {
      const host = await hostLobby(guest, 1000);
      order(host, "add_bots", { count: 999 });
      await lobbyWhere(host, ({ taken }) => taken === 999);
      return host;
    }
    const stored = await lobbyOfBots();
    await untilSeatsStored(server, stored.id, 999);
    await server.restart();
    for (let count = 0; count < 5; count++) await lobbyOfBots();

    const last = await hostLobby(guest, 1000);
    order(last, "add_bots");
    expect(await expectError(last.socket, "full", { match: last.id })).toContain("house bots");
    order(last, "add_bots", { count: 5 });
    await lobbyWhere(last, ({ taken }) => taken === 5);
    await expect(guest.join(stored.id)).rejects.toThrow("too_many_house_bots");

    const arena = await hostLobby(guest, 8, "snake", "arena");
    order(arena, "add_bots");
    await arena.frame(inPhase("countdown"));
  });
});
