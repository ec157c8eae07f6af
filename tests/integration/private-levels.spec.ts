import { resultOf } from "../support/accounts";
import { type Client, send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { move } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { addLevel, room, solve } from "../support/sokoban";
import { beginMatch, untilRunning } from "../support/together";

const title = "Surprise for Clara";
const wins = "drRRurD";

async function watchFinished(client: Client, match: string) {
  const socket = await client.connect();
  socket.send({ type: "watch", match });
  return socket.next("result");
}

test("no list, result or preview gives away the level of a rated race", async ({ server }) => {
  const [anna, ben, nobody] = [await server.account("Anna"), await server.account("Ben"), server.anonymous()];
  const level = await addLevel(anna, `${room}Title: ${title}\n`);
  const views = await beginMatch([anna, ben], "sokoban", level);
  const match = views[0].id;
  await untilRunning(views);
  expect((await nobody.read("/matches")).matches).toEqual([]);

  // Whoever is given the link while it runs can watch.
  const invited = await nobody.watch(match);
  expect(invited.joined.variant).toBe(level);
  expect((await send(server.url, "GET", `/watch/${match}`)).text).toContain(title);
  for (const view of views) await view.act(move("down"));
  views[0].socket.send({ type: "resign", match });
  views[1].socket.send({ type: "leave", match });
  expect((await invited.result()).variant).toBe(level);

  const ratings = await nobody.read("/ratings/sokoban");
  expect(ratings.entries.map((entry) => entry.match)).toEqual(["", ""]);
  const lists = ["/games", "/games/sokoban/variants", "/games/sokoban/collections", `/players/${anna.player.id}`];
  const listed = JSON.stringify(await Promise.all(lists.map((path) => nobody.read(path))));
  for (const secret of [level, title, match]) expect(listed).not.toContain(secret);

  for (const stranger of [nobody, await server.guest()]) {
    expect(await watchFinished(stranger, match)).toMatchObject({ game: "sokoban", variant: "", seats: [{}, {}] });
    const collections = await stranger.read("/games/sokoban/collections");
    expect(collections.collections.filter((collection) => !collection.built_in)).toEqual([]);
    for (const part of ["replay", "frames"])
      await expectRefusal(stranger.get(`/matches/${match}/${part}`), 403, "spoiler");
  }
  for (const page of ["watch", "replay", "match"]) {
    expect((await send(server.url, "GET", `/${page}/${match}`)).text).not.toContain(title);
  }

  expect((await ben.read("/ratings/sokoban")).me.match).toBe(match);
  expect((await resultOf(ben, match)).variant).toBe(level);
  expect((await ben.read(`/matches/${match}/replay`)).variant).toBe(level);
});

test("a leaderboard that copies of a level share leads only to matches of the copy that was asked for", async ({
  server,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [annas, bens] = [await addLevel(anna, `${room}Title: ${title}\n`), await addLevel(ben, room)];
  const [first, second] = [await solve(anna, annas, wins), await solve(ben, bens, wins)];
  const matchesOn = async (client: Client, level: string) =>
    (await client.read(`/leaderboards/sokoban/${level}`)).entries.map((entry) => entry.match);

  expect(await matchesOn(ben, bens)).toEqual(["", second.match]);
  expect(await matchesOn(anna, bens)).toEqual([first.match, second.match]);
  expect(await matchesOn(server.anonymous(), annas)).toEqual([first.match, ""]);
});

test("whoever is given a level's link can play it, and then see its replays", async ({ server }) => {
  const [anna, friend] = [await server.account("Anna"), await server.guest()];
  const level = await addLevel(anna, `${room}Title: ${title}\n`);
  const { match } = await solve(anna, level, wins);
  expect(await friend.read(`/games/sokoban/variants/${level}`)).toMatchObject({ title });
  await solve(friend, level, wins);
  expect((await friend.read(`/leaderboards/sokoban/${level}`)).entries).toMatchObject([{ match }]);
  expect(await friend.read(`/matches/${match}/replay`)).toMatchObject({ variant: level });
});
