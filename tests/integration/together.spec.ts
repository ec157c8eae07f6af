import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { inPhase, liveMatches, move, sweep, turn } from "../support/play";
import { tickhall } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";
import { beginMatch, openLobby, ranksOf, untilRunning } from "../support/together";

test.use({ flags: "--threads 3" });

const guests = (server, count) => Promise.all(Array.from({ length: count }, () => server.guest()));

async function verified(client, match) {
  const replay = await client.read(`/matches/${match}/replay`);
  const { status, stdout } = await tickhall(["verify", "-", "--json"], { input: JSON.stringify(replay) });
  expect(status, stdout).toBe(0);
  return JSON.parse(stdout);
}

test("players meet by a code, play an arena before a spectator, and its replay verifies", async ({ server }) => {
  const [host, friend] = await guests(server, 2);
  const first = await openLobby(host, "snake", "arena", 3);
  const { code } = await first.socket.next("lobby");
  expect(await liveMatches(host)).toEqual([]);
  const { match } = await friend.read(`/lobbies/${code.slice(0, 3)}-${code.slice(3)}`);
  const second = await friend.join(match);
  const spectator = await server.anonymous().watch(match);
  first.socket.send({ type: "add_bots", match });
  const { players } = await spectator.socket.next("lobby", (lobby) => lobby.begun);
  expect(players).toEqual([host.player, friend.player, { id: "house-1", name: "Bolt", bot: true, house: true }]);

  await second.act(turn("up"));
  const result = await first.result();
  expect(await second.result()).toEqual(result);
  expect(await spectator.result()).toEqual(result);
  expect(ranksOf(await verified(server.anonymous(), match))).toEqual(ranksOf(result));
  const { frames, count } = await host.read(`/matches/${match}/frames`);
  expect(frames).toHaveLength(count);
  expect(frames.at(-1).state).toEqual(spectator.latest.state);
});

test("a race is ranked by score, verifies, and stays off the solo leaderboard", async ({ server }) => {
  const players = [await server.account("Anna"), await server.account("Ben")];
  const [slow, fast] = await beginMatch(players, "2048", "classic");
  const solo = await players[0].start("2048");
  await untilRunning([slow, fast]);
  expect(slow.latest.state.boards[0]).toEqual(slow.latest.state.boards[1]);
  expect(slow.latest.state.seats[0].status, "a solo start resigns no race").toBe("playing");
  expect((await liveMatches(players[0])).map(({ id }) => id).sort()).toEqual([slow.id, solo.id].sort());
  while (fast.latest.state.boards[1].score === 0) await sweep(fast);
  slow.send({ kind: "hint" });
  await expectError(slow.socket, "bad_action");

  fast.socket.send({ type: "resign", match: fast.id });
  expect(ranksOf(await slow.resign())).toEqual([2, 1]);
  expect(ranksOf(await verified(players[0], slow.id))).toEqual([2, 1]);
  expect((await players[1].read("/leaderboards/2048/classic")).entries).toEqual([]);
});

test("a Sokoban race is listed, but its replay is for those who raced, and it solves no level", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const [solver, other] = await beginMatch([anna, ben], "sokoban", "classic.1");
  expect(await liveMatches(anna)).toHaveLength(1);
  await untilRunning([solver]);
  for (const letter of "drrurddldrrr") solver.send(move({ u: "up", d: "down", l: "left", r: "right" }[letter]));
  await other.frame((frame) => frame.state.seats[0]?.status === "done");
  expect(ranksOf(await other.resign())).toEqual([1, 2]);
  await verified(ben, solver.id);
  await expectRefusal(server.anonymous().get(`/matches/${solver.id}/replay`), 403, "spoiler");
  expect((await anna.read("/games/sokoban/variants/classic.1")).solved).toBe(false);
});

test("of many who take the last seat at once, exactly one is seated", async ({ server }) => {
  const [host, ...rivals] = await guests(server, 9);
  const { id } = await openLobby(host, "hanoi", "scrambled-3", 2);
  const sockets = await Promise.all(rivals.map((rival) => rival.connect()));
  const answers = await Promise.allSettled(sockets.map((socket) => socket.join(id)));
  expect(answers.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect(sockets.flatMap((socket) => socket.all("error").map(({ code }) => code))).toEqual(Array(7).fill("match_full"));
});

test("joining says whether a match has started, has finished or is unknown", async ({ server }) => {
  const [host, friend, late] = await guests(server, 3);
  const first = await openLobby(host, "2048", "classic", 3);
  const second = await friend.join(first.id);
  first.socket.send({ type: "begin", match: first.id });
  await first.frame(inPhase("countdown"));

  const socket = await late.connect();
  socket.send({ type: "join", match: first.id });
  await expectError(socket, "match_started");
  (await socket.watch(first.id)).send(move("left"));
  await expectError(socket, "not_seated");
  second.socket.send({ type: "leave", match: first.id });
  expect(ranksOf(await first.resign())).toEqual([1, 2]);

  const later = await late.connect();
  later.send({ type: "join", match: first.id });
  await later.next("result");
  later.send({ type: "join", match: "nothing" });
  await expectError(later, "unknown_match");
  await expectRefusal(late.get("/lobbies/12345"), 404, "unknown_lobby");
});

test("a number of seats that a variant cannot have is refused with those that it can", async ({ server }) => {
  const socket = await (await server.guest()).connect();
  for (const [start, wanted] of [
    [{ game: "snake", variant: "arena" }, "must be 2 to 8"],
    [{ game: "snake", variant: "classic", seats: 2 }, "must be 1 in"],
    [{ game: "manufactoria", variant: "one-colour", seats: 2 }, "must be 1 in"],
    [{ game: "2048", variant: "classic", seats: 9 }, "1 to 8"],
  ]) {
    socket.ws.send(JSON.stringify({ type: "start", ...start }));
    expect(await expectError(socket, "bad_request")).toContain(wanted);
  }
});

test("a crowd that asks for a quick match at once fills one lobby after another", async ({ server }) => {
  const sockets = await Promise.all((await guests(server, 17)).map((guest) => guest.connect()));
  const views = await Promise.all(sockets.map((socket) => socket.enter({ type: "quick", game: "hanoi" })));
  const sizes = [...new Set(views.map(({ id }) => id))].map((id) => views.filter((view) => view.id === id).length);
  expect(sizes.sort()).toEqual([1, 8, 8]);
});

test("all who ask for a rematch meet again, with the same bots and a new seed", async ({ server }) => {
  const [anna, ben, stranger] = await guests(server, 3);
  const first = await openLobby(anna, "2048", "8x8", 3);
  const second = await ben.join(first.id);
  first.socket.send({ type: "rematch", match: first.id });
  await expectError(first.socket, "match_not_over");
  first.socket.send({ type: "add_bots", match: first.id });
  await second.frame(inPhase("countdown"));
  second.socket.send({ type: "resign", match: first.id });
  await first.resign();

  const outsider = await stranger.connect();
  outsider.send({ type: "rematch", match: first.id });
  await expectError(outsider, "not_seated");
  const again = await Promise.all(
    [first, second].map(({ socket }) => socket.enter({ type: "rematch", match: first.id })),
  );
  expect(again[0].id).toBe(again[1].id);
  expect((await again[0].frame(inPhase("countdown"))).state.boards).toHaveLength(3);
  await expect.poll(() => sql(server, "SELECT count(DISTINCT seed) FROM matches")).toBe("2");
});

test("a lobby and a race outlive a restart, and an abandoned lobby does not", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const lobby = await openLobby(anna, "snake", "arena", 4);
  const { code } = await lobby.socket.next("lobby");
  const abandoned = await openLobby(ben, "snake", "arena", 4);
  const race = await beginMatch([anna, ben], "2048", "classic");
  await untilRunning(race);
  const { cells } = (await sweep(race[0])).state.boards[0];

  await server.stop();
  sql(server, `UPDATE matches SET saved_at = saved_at - 16 * 60000 WHERE id = '${abandoned.id}'`);
  await server.start();
  expect((await ben.join((await ben.read(`/lobbies/${code}`)).match)).joined.seat).toBe(1);
  const back = [await anna.join(race[0].id), await ben.join(race[0].id)];
  expect(back[0].frames[0].state.phase).toBe("countdown");
  await untilRunning(back);
  expect(back[1].latest.state.boards[0].cells).toEqual(cells);
  await expect(anna.join(abandoned.id)).rejects.toThrow("unknown_match");
  await expect.poll(() => sql(server, "SELECT count(*) FROM matches")).toBe("2");
});

test("a match that nobody came back to after a restart ends by itself, unranked", async ({ server }) => {
  const players = await guests(server, 2);
  const [{ id }] = await beginMatch(players, "hanoi", "scrambled-5");
  await server.stop();
  for (const table of ["matches", "tails"]) sql(server, `UPDATE ${table} SET saved_at = saved_at - 2 * 3600000`);
  await server.start();
  await expect
    .poll(() => sql(server, "SELECT unranked FROM results"), { timeout: 90_000 })
    .toBe("abandoned\nabandoned");
  await verified(players[0], id);
});
