import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { liveMatches, moveOnce, scoreAbove, startPausedSnake, untilStored } from "../support/play";
import { expectRefusal } from "../support/refusals";

test.describe("with house bots", () => {
  test.use({ flags: "--house-bots 3" });

  test("they start at the first look, labelled, and come after a person, even one who rests", async ({ server }) => {
    const guest = await server.guest();
    const paused = await startPausedSnake(guest);
    expect(sql(server, "SELECT count(*) FROM players WHERE kind = 'house'")).toBe("0");
    const listed = await liveMatches(guest, "&game=snake&order=best");
    expect(listed.map(({ players }) => players[0].house)).toEqual([undefined, true, true, true]);
    expect(listed[0]).toMatchObject({ id: paused.id, resting: true });

    await (await guest.watch(listed[1].id)).frame((frame) => frame.state.snakes[0].score > 0);
    await server.restart();
    const socket = await guest.connect();
    socket.send({ type: "watch", match: listed[1].id });
    expect(await socket.next("result")).toMatchObject({ ranked: false });
    expect((await guest.read("/leaderboards/snake/classic?players=bots")).entries).toEqual([]);
  });
});

test("the live list can put the best run first", async ({ server }) => {
  const [low, high] = [await (await server.guest()).start("2048"), await (await server.guest()).start("2048")];
  await scoreAbove(high, 0);
  const viewer = server.anonymous();
  await viewer.watch(low.id);
  expect((await liveMatches(viewer, "&game=2048")).map(({ id }) => id)).toEqual([low.id, high.id]);
  expect((await liveMatches(viewer, "&game=2048&order=best")).map(({ id }) => id)).toEqual([high.id, low.id]);
  await expectRefusal(viewer.get("/matches?order=best"), 400, "bad_request");
});

test("a finished match gives its frames from any of them on", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  const boards = [match.latest.state.cells];
  while (boards.length < 5) boards.push((await moveOnce(match)).state.cells);
  await untilStored(guest, match);
  await expectRefusal(guest.get(`/matches/${match.id}/frames`), 409, "match_not_over");
  await match.resign();

  const { frames, from, count } = await guest.read(`/matches/${match.id}/frames?from=2`);
  expect({ from, count }).toEqual({ from: 2, count: 6 });
  expect(frames.map(({ state }) => state.cells)).toEqual([...boards.slice(2), boards[4]]);
  expect(await expectRefusal(guest.get(`/matches/${match.id}/frames?from=6`), 400, "bad_request")).toContain("0 to 5");
});

test("frames keep a level's secret as its replay does", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", "classic.1");
  await match.resign();
  await expectRefusal(guest.get(`/matches/${match.id}/frames`), 403, "spoiler");
});
