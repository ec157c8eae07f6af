import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { askQuick, askRematch, finishedRace, untilSeatsStored } from "../support/gathering";
import { metric } from "../support/monitoring";
import { inPhase } from "../support/play";
import { expectError } from "../support/refusals";
import { openLobby } from "../support/together";

test.use({ flags: "--threads 3" });

const guests = (server, count) => Promise.all(Array.from({ length: count }, () => server.guest()));
const rematchOf = async (client, match) => (await client.read(`/matches/${match}/rematch`)).rematch;

test("one who loses the line in a quick match meets whoever asked meanwhile", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const first = await askQuick(anna);
  await first.socket.close();
  await expect.poll(() => metric(server, "matches")).toBe(0);

  const second = await askQuick(ben);
  await anna.join(first.id);
  expect(second.id).toBe(first.id);
  await second.socket.next("lobby", ({ players, ticks_left }) => players.length === 2 && ticks_left > 0);
});

test("a quick match gathers in the same lobby after a restart, unless it has expired", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const [kept, expired] = [await askQuick(anna), await askQuick(anna, "2048")];
  await server.stop();
  sql(server, `UPDATE matches SET saved_at = saved_at - 16 * 60000 WHERE id = '${expired.id}'`);
  await server.start();
  expect((await askQuick(ben)).id).toBe(kept.id);
  expect((await askQuick(ben, "2048")).id).not.toBe(expired.id);
});

test("those who did not return after a crash keep nobody out of a quick match", async ({ server }) => {
  const [anna, ben, ...absent] = await guests(server, 9);
  const [{ id }] = await Promise.all(absent.map((guest) => askQuick(guest)));
  await untilSeatsStored(server, id, 7);
  await server.kill();
  await server.start();
  expect([(await askQuick(anna)).id, (await askQuick(ben)).id]).toEqual([id, id]);
});

test("one who leaves a quick match as it starts, and asks again, is given the next", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const first = await askQuick(anna);
  await askQuick(ben);
  first.socket.send({ type: "begin", match: first.id });
  await first.frame(inPhase("countdown"));
  first.socket.send({ type: "leave", match: first.id });
  const next = await first.socket.enter({ type: "quick", game: "hanoi" });
  expect(next.latest.state.phase).toBe("waiting");
});

test("a rematch is one lobby across a restart, with a code, and its players can see who waits", async ({ server }) => {
  const [anna, ben, cat, stranger] = await guests(server, 4);
  const match = await finishedRace([anna, ben, cat]);
  const first = await askRematch(anna, match);
  const { code } = await first.socket.next("lobby");
  await server.restart();
  expect((await askRematch(ben, match)).id).toBe(first.id);

  expect(await stranger.read(`/lobbies/${code}`)).toEqual({ match: first.id });
  await expect
    .poll(() => rematchOf(cat, match))
    .toEqual({ match: first.id, players: [anna.player, ben.player], begun: false });
  expect(await rematchOf(stranger, match)).toBeNull();
});

test("one who asks for a rematch that has begun, or is over, is told so", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const match = await finishedRace([anna, ben]);
  const rematch = await askRematch(anna, match);
  rematch.socket.send({ type: "add_bots", match: rematch.id });
  await rematch.frame(inPhase("countdown"));

  const late = await ben.connect();
  late.send({ type: "rematch", match });
  await expectError(late, "match_started", { match: rematch.id });
  await expect.poll(() => rematchOf(ben, match)).toMatchObject({ match: rematch.id, begun: true });
  expect((await askRematch(anna, match)).id, "one who plays in it gets their seat").toBe(rematch.id);

  await rematch.resign();
  late.send({ type: "rematch", match });
  await expectError(late, "match_started", { match: rematch.id });
  expect(sql(server, "SELECT count(*) FROM matches")).toBe("2");
});

test("a rematch that has expired makes way for another", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const match = await finishedRace([anna, ben]);
  const expired = await askRematch(anna, match);
  await server.stop();
  sql(server, `UPDATE matches SET saved_at = saved_at - 16 * 60000 WHERE id = '${expired.id}'`);
  await server.start();
  expect(await rematchOf(ben, match)).toBeNull();
  expect((await askRematch(ben, match)).id).not.toBe(expired.id);
});

test("a rematch has its house bots, though the first who asked has left again", async ({ server }) => {
  const [anna, ben] = await guests(server, 2);
  const first = await openLobby(anna, "2048", "classic", 3);
  const second = await ben.join(first.id);
  first.socket.send({ type: "add_bots", match: first.id });
  await first.frame(inPhase("countdown"));
  await Promise.all([first.resign(), second.resign()]);

  const left = await askRematch(anna, first.id);
  left.socket.send({ type: "leave", match: left.id });
  await untilSeatsStored(server, left.id, 0);
  const rematch = await askRematch(ben, first.id);
  expect((await rematch.socket.next("lobby")).players).toMatchObject([ben.player, { house: true }]);
  expect((await askRematch(anna, first.id)).id).toBe(rematch.id);
});
