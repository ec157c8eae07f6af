import { startScoredSnake } from "../browser/support/runs";
import { classic } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { finish2048, moveOnce, scoreAbove, startPausedSnake, untilStored } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { beginMatch, openLobby } from "../support/together";
import { ban, curveSoFar, subscribe } from "../support/watching";

const rungsOf = ({ rungs }) => rungs.map(({ player, measures, ahead }) => [player.name, measures.score, ahead]);

test("a ladder has the record and one rung for each score, with how many are ahead", async ({ server }) => {
  const anybody = server.anonymous();
  const next = await subscribe(anybody, `${classic}/ladder?from=1`);
  expect((await next(() => true)).body).toEqual({ rungs: [], record: null });

  const anna = await server.account("Anna");
  await finish2048(await server.account("Ben"));
  await finish2048(await server.account("Cleo"));
  const low = await finish2048(await server.account("Dan"), 0);
  await finish2048(await server.guest(), 0);
  const ofBot = await finish2048(await anna.bot("Robo"), 0);
  const high = await finish2048(anna, 150);
  const above = [
    ["Dan", low.score, 2],
    ["Anna", high.score, 1],
  ];
  expect(rungsOf(await anybody.read(`${classic}/ladder`))).toEqual([["Cleo", 0, 4], ...above]);
  expect(rungsOf(await anybody.read(`${classic}/ladder?from=${low.score}`))).toEqual(above);
  const beyond = await anybody.read(`${classic}/ladder?from=${high.score + 1}`);
  expect(beyond).toMatchObject({ rungs: [], record: { rank: 1, match: high.match } });
  expect(rungsOf(await anybody.read(`${classic}/ladder?players=bots`))).toEqual([["Robo", ofBot.score, 1]]);
  expect(await anybody.read("/leaderboards/2048/daily/ladder")).toEqual({ rungs: [], record: null });
  expect(rungsOf((await next(({ body }) => body?.rungs.length === 2)).body)).toEqual(above);

  await ban(server, "Anna");
  await next(({ body }) => body?.record?.match === low.match && body.rungs.length === 1);
  await expectRefusal(anybody.get(`${classic}/ladder?from=-1`), 400, "bad_request");
});

test("a curve has what a running match's frames showed, and its player's best until it ends", async ({ server }) => {
  const [anna, anybody] = [await server.account("Anna"), server.anonymous()];
  const { match: _, ...best } = await finish2048(anna, 0);
  const match = await anna.start("2048");
  await scoreAbove(match, 60);
  const running = await curveSoFar(anybody, match);
  expect(running.best).toEqual(best);
  for (const { state } of match.frames.filter(({ state }) => state.moves > 0)) {
    expect(running.points).toContainEqual([state.moves, state.score]);
  }
  await match.resign();
  await expect.poll(() => anybody.read(`/matches/${match.id}/scores`)).toEqual({ ...running, best: null });
});

test("a long match's curve is thinned, and still ends where the match did", async ({ server }) => {
  const match = await (await server.guest()).start("2048", "8x8");
  for (let sent = 0; sent < 290; sent++) match.send({ kind: "move", to: ["left", "down", "right", "up"][sent % 4] });
  await moveOnce(match);
  const { moves, score } = (await match.resign()).seats[0].measures;
  const { points } = await server.anonymous().read(`/matches/${match.id}/scores`);
  expect(moves).toBeGreaterThan(256);
  expect(points.length).toBeLessThanOrEqual(256);
  expect(points.at(-1)).toEqual([moves, score]);
});

test("a Snake's curve and its frames count only the ticks on which it moved", async ({ server }) => {
  const match = await startScoredSnake(await server.guest());
  const { state, tick } = match.frames.find((frame) => frame.state.snakes[0].score > 0);
  expect(state.ticks_moved).toBe(tick - match.frames[0].state.starts_at);
  const points = async () => (await server.anonymous().get(`/matches/${match.id}/scores`)).body.points;
  await expect.poll(points).toContainEqual([state.ticks_moved, state.snakes[0].score]);
});

test("a puzzle and a match of several seats have no curve", async ({ server }) => {
  const anna = await server.account("Anna");
  for (const match of [await anna.start("sokoban", "classic.1"), await openLobby(anna, "2048", "classic", 2)]) {
    await untilStored(anna, match);
    await expectRefusal(anna.get(`/matches/${match.id}/scores`), 404, "not_found");
  }
  await expectRefusal(anna.get("/matches/nothing/scores"), 404, "unknown_match");
});

test("a player's live address follows them from match to match, and hides what the live list does", async ({
  server,
}) => {
  const [anna, anybody] = [await server.account("Anna"), server.anonymous()];
  const path = `/players/${anna.player.id}/live`;
  const next = await subscribe(anybody, path);
  expect((await next(() => true)).body).toEqual({ player: anna.player, match: null });
  const shows = (id?: string) => next(({ body }) => body && body.match?.id === id);

  const first = await startPausedSnake(anna);
  expect((await shows(first.id)).body.match).toEqual({ id: first.id, game: "snake", variant: "classic" });
  const second = await anna.start("2048");
  await shows(second.id);
  await second.resign();
  await shows(first.id);
  await first.socket.close();
  await shows(undefined);

  for (const hidden of [await anna.start("sokoban", "classic.1"), await openLobby(anna, "2048", "classic", 2)]) {
    await untilStored(anna, hidden);
  }
  expect((await anybody.read(path)).match).toBeNull();
  const [race] = await beginMatch([anna, await server.guest()], "2048", "classic");
  await shows(race.id);
});

test("a banned, a deleted and an unknown player have no live address", async ({ server }) => {
  const [anna, ben, anybody] = [await server.account("Anna"), await server.account("Ben"), server.anonymous()];
  await startPausedSnake(anna);
  const next = await subscribe(anybody, `/players/${anna.player.id}/live`);
  await next(({ body }) => body?.match);
  await ban(server, "Anna");
  await next(({ error }) => error?.code === "unknown_player");
  await ben.post("/me/deletion", { password });
  for (const id of [anna.player.id, ben.player.id, "nobody"]) {
    await expectRefusal(anybody.get(`/players/${id}/live`), 404, "unknown_player");
  }
});
