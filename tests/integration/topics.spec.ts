import { classic, rows } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { finish2048, liveMatches, scoreAbove } from "../support/play";
import { raceInOrder } from "../support/ratings";
import { expectError } from "../support/refusals";

test.use({ flags: "--threads 3" });

/** Returns once the topic's first message has come. */
async function subscriber(server, topic: string) {
  const socket = await server.anonymous().connect();
  socket.send({ type: "subscribe", topic });
  return { socket, first: await socket.next("topic") };
}

const nextBody = async (socket, wanted) => (await socket.next("topic", ({ body }) => body && wanted(body))).body;

test("all subscribers get what a GET answers, at once and after each change, until they unsubscribe", async ({
  server,
}) => {
  const [gone, ...staying] = await Promise.all([1, 2, 3, 4].map(() => subscriber(server, classic)));
  expect(gone.first).toMatchObject({ topic: classic, body: { entries: [], next: null, me: null } });
  gone.socket.send({ type: "unsubscribe", topic: classic });
  await gone.socket.ping();
  const anna = await server.account("Anna");
  await finish2048(anna);
  const page = await server.anonymous().read(classic);
  for (const { socket } of staying) expect(await nextBody(socket, ({ entries }) => entries.length > 0)).toEqual(page);
  expect((await subscriber(server, classic)).first.body).toEqual(page);

  await anna.request("PUT", "/me/name", { name: "Hanna" });
  await nextBody(staying[0].socket, (body) => rows(body)[0] === "1 Hanna");
  await gone.socket.ping();
  expect(gone.socket.all("topic").filter(({ body }) => body?.entries.length > 0)).toEqual([]);
});

test("a change below the page is told without sending the page again", async ({ server }) => {
  await finish2048(await server.account("Anna"), 0);
  const ben = await server.account("Ben");
  await server.restart();
  const { socket } = await subscriber(server, `${classic}?limit=1`);
  await finish2048(await server.guest());
  expect(await socket.next("topic")).toEqual({ type: "topic", topic: `${classic}?limit=1`, subscribers: 1 });
  await finish2048(ben, 200);
  await nextBody(socket, (body) => rows(body)[0] === "1 Ben");
});

test("ratings and standings are topics", async ({ server }) => {
  const [ratings, standings] = [
    await subscriber(server, "/ratings/2048"),
    await subscriber(server, "/standings/hanoi"),
  ];
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const tower = await anna.start("hanoi", "discs-1");
  await tower.act({ kind: "move", from: 0, to: 2 });
  await nextBody(standings.socket, ({ entries }) => entries[0]?.measures.points === 100);
  await raceInOrder([anna, ben]);
  await nextBody(ratings.socket, ({ entries }) => entries.length === 2);
});

test("the live list is a topic, in either order", async ({ server }) => {
  const [all, best] = [
    await subscriber(server, "/matches"),
    await subscriber(server, "/matches?game=2048&order=best&limit=1"),
  ];
  const [low, high] = [await (await server.guest()).start("2048"), await (await server.guest()).start("2048")];
  await scoreAbove(high, 0);
  await nextBody(all.socket, ({ matches }) => matches.length === 2);
  await nextBody(best.socket, ({ matches }) => matches.length === 1 && matches[0].id === high.id);
  await high.resign();
  await nextBody(best.socket, ({ matches }) => matches[0]?.id === low.id);
});

test("a page that many ask for has each result and each caller's own entry at once", async ({ server }) => {
  const [anna, ben, guest] = [await server.account("Anna"), await server.account("Ben"), await server.guest()];
  const askOften = (path) => Promise.all(Array.from({ length: 30 }, () => guest.read(path)));
  await finish2048(guest);
  for (const player of [anna, ben]) {
    expect((await askOften(classic)).at(-1).me.player).toEqual(guest.player);
    const { match } = await finish2048(player);
    const { entries, me } = await player.read(classic);
    expect([entries.at(-1).match, me.match]).toEqual([match, match]);
  }
  await askOften("/matches");
  const running = await anna.start("2048");
  await expect.poll(async () => (await liveMatches(guest)).map(({ id }) => id)).toEqual([running.id]);
});

test("a bad topic says why, and a socket has eight at most", async ({ server }) => {
  const faults = {
    "/me": "not_found",
    "/standings/snake": "not_found",
    "/leaderboards/snake/crowded": "unknown_variant",
    [`${classic}?around=me`]: "login_required",
    "/matches?limit=0": "bad_request",
  };
  for (const [topic, code] of Object.entries(faults)) {
    expect((await subscriber(server, topic)).first.error.code, topic).toBe(code);
  }
  const socket = await server.anonymous().connect();
  socket.send({ type: "subscribe", topic: `/${"x".repeat(256)}` });
  await expectError(socket, "bad_request");
  for (let limit = 1; limit <= 9; limit++) socket.send({ type: "subscribe", topic: `/matches?limit=${limit}` });
  expect((await socket.next("error")).key).toBe("too_many_topics");
  socket.send({ type: "unsubscribe", topic: "/matches?limit=1" });
  socket.send({ type: "subscribe", topic: "/matches?limit=9" });
  await socket.next("topic", ({ topic }) => topic === "/matches?limit=9");
});
