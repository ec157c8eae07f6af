import {
  finish2048,
  inPhase,
  liveMatches,
  scoreAbove,
  startPausedSnake,
  sweep,
  turn,
  untilStored,
} from "../support/play";
import { tickhall } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { beginMatch, openLobby, untilRunning } from "../support/together";
import { at, expect, test } from "./support";

test("a player on one server is listed and watched from another, to the result", async ({ cluster, a, b }) => {
  const match = await (await a.guest()).start("2048");
  const spectators = await Promise.all([1, 2, 3].map(() => b.anonymous().watch(match.id)));
  await match.frame((frame) => frame.spectators === 3);
  expect(await liveMatches(b.anonymous())).toEqual(await liveMatches(a.anonymous()));
  expect(await liveMatches(b.anonymous(), "&game=2048&order=best")).toMatchObject([{ id: match.id, spectators: 3 }]);

  await spectators.pop().socket.close();
  await match.frame(
    (frame) => frame.spectators === 2 && frame.tick > match.frames.find((f) => f.spectators === 3).tick,
  );
  await scoreAbove(match, 20);
  const result = await match.resign();
  for (const spectator of spectators) {
    expect(await spectator.result()).toEqual(result);
    expect(spectator.latest.state).toEqual(match.latest.state);
  }
  await cluster.expectProven(result);
});

test("a seat moves to the newest socket on any server, and is played from there", async ({ cluster, a, b }) => {
  const guest = await a.guest();
  const first = await guest.start("2048");
  await sweep(first);
  const second = await at(b, guest).join(first.id);
  await expectError(first.socket, "seat_taken");
  second.send({ kind: "move", to: "up" }, { n: 99 });
  await expectError(second.socket, "out_of_order", { match: first.id, n: 99 });
  second.n = 4;
  await scoreAbove(second, 20);
  await cluster.expectProven(await second.resign());

  const late = await b.anonymous().connect();
  late.send({ type: "watch", match: first.id });
  expect(await late.next("result")).toEqual(await first.result());
  late.send({ type: "watch", match: "nosuchmatch" });
  await expectError(late, "unknown_match");
});

test("a new solo match resigns the one that another server holds", async ({ a, b }) => {
  const guest = await a.guest();
  const old = await guest.start("2048");
  await untilStored(guest, old);
  await at(b, guest).start("2048");
  expect((await old.result()).match).toBe(old.id);
});

test("an arena has seats on both servers, met by its code, and a rematch too", async ({ cluster, a, b }) => {
  const [host, friend] = [await b.account("Anna"), await a.account("Ben")];
  const first = await openLobby(host, "snake", "arena", 2);
  const { match } = await friend.read(`/lobbies/${(await first.socket.next("lobby")).code}`);
  const second = await friend.join(match);
  await untilRunning([first, second]);
  await second.act(turn("up"));
  const result = await first.result();
  expect(await second.result()).toEqual(result);
  await cluster.expectProven(result);

  const again = await Promise.all([first, second].map(({ socket }) => socket.enter({ type: "rematch", match })));
  expect(again[0].id).toBe(again[1].id);
  await again[0].frame(inPhase("countdown"));
});

test("a crowd on three servers fills one quick match after another", async ({ cluster, a, b }) => {
  const servers = [a, b, await cluster.add()];
  const sockets = await Promise.all(
    Array.from({ length: 16 }, async (_, i) => (await servers[i % 3].guest()).connect()),
  );
  const views = await Promise.all(sockets.map((socket) => socket.enter({ type: "quick", game: "hanoi" })));
  expect(new Set(views.map(({ id }) => id)).size).toBe(2);
  expect(new Set(views.map(({ id, joined }) => `${id} ${joined.seat}`)).size).toBe(16);
});

test("a message larger than NATS takes crosses whole", async ({ a, b }) => {
  const side = 255;
  const rows = ["#".repeat(side), `#@${" ".repeat(side - 3)}#`];
  for (let pair = 0; pair < 120; pair++) rows.push(`# ${"$".repeat(side - 4)} #`, `# ${".".repeat(side - 4)} #`);
  rows.push(`#${" ".repeat(side - 2)}#`, rows[0]);
  const players = await Promise.all(Array.from({ length: 8 }, () => a.guest()));
  const { body } = await players[0].post("/levels?game=sokoban", rows.join("\n"));
  const [host] = await beginMatch(players, "sokoban", body.variants[0].id);
  const spectator = await b.anonymous().watch(host.id);
  expect(JSON.stringify(spectator.latest).length).toBeGreaterThan(1024 * 1024);
  expect(spectator.latest.state.boards).toEqual(host.latest.state.boards);
});

test("one server runs the house bots for all", async ({ cluster }) => {
  const [a, b] = [await cluster.add("--house-bots", "2"), await cluster.add("--house-bots", "2")];
  const [run] = await liveMatches(b.anonymous());
  expect(await liveMatches(a.anonymous())).toHaveLength(2);
  await (await b.anonymous().watch(run.id)).frame(inPhase("running"));
  expect(await liveMatches(b.anonymous())).toHaveLength(2);
});

test("followers on one server hear of a result on another", async ({ a, b }) => {
  const follower = await b.anonymous().connect();
  follower.send({ type: "follow", game: "2048", variant: "classic" });
  await follower.ping();
  const { match } = await finish2048(await a.account("Anna"), 20);
  expect(await follower.next("leaderboard")).toMatchObject({ game: "2048", variant: "classic" });
  expect((await b.anonymous().read("/leaderboards/2048/classic")).entries).toMatchObject([{ match }]);
});

test("a log-out and a ban close sockets on every server", async ({ cluster, a, b }) => {
  const anna = await a.account("Anna");
  const elsewhere = await startPausedSnake(at(b, anna));
  await anna.logOut();
  await expectError(elsewhere.socket, "logged_out");

  const again = await a.login("Anna");
  const sockets = [await again.connect(), await at(b, again).connect()];
  expect((await tickhall(["player", "ban", "Anna", "--database", cluster.database])).status).toBe(0);
  for (const socket of sockets) expect(await socket.closed).toBe(1008);
});

test("failed logins count together on all servers, and good ones on none", async ({ a, b }) => {
  await a.account("Anna");
  const logIn = (server, typed) => server.anonymous().post("/logins", { name: "Anna", password: typed });
  for (let pair = 0; pair < 5; pair++) {
    expect((await logIn(b, password)).status).toBe(201);
    for (const server of [a, b]) await expectRefusal(logIn(server, "not the password"), 401, "wrong_login");
  }
  for (const server of [a, b]) await expectRefusal(logIn(server, password), 429, "rate_limited");
});
