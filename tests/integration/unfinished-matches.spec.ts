import { expect, test } from "../support/fixtures";
import { moveOnce, pause, scoreAbove, startPausedSnake, untilStored, untilStoredAsPlayed } from "../support/play";
import { tickhall } from "../support/program";
import { password } from "../support/server";
import { beginMatch } from "../support/together";

const unfinished = async (client) => (await client.read("/me/matches")).matches;
const idsOf = async (client) => (await unfinished(client)).map(({ id }) => id);
const startInPlaceOf = async (client, replaces: string) =>
  (await client.connect()).enter({ type: "start", game: "2048", variant: "classic", replaces });

test("a guest's untouched match neither hides nor ends the account's own", async ({ server }) => {
  const anna = await server.account("Anna");
  const real = await anna.start("2048");
  await scoreAbove(real, 0);
  await untilStoredAsPlayed(anna, real);
  const guest = await server.guest();
  const empty = await guest.start("2048");
  await untilStored(guest, empty);
  await guest.enter("/logins", { name: "Anna", password });
  await expect.poll(() => idsOf(anna)).toEqual([empty.id, real.id]);

  const fresh = await anna.start("2048");
  await expect.poll(() => idsOf(anna)).toEqual([fresh.id, real.id]);
  expect((await unfinished(anna)).map(({ untouched }) => untouched)).toEqual([true, undefined]);
  await moveOnce(real);
});

test("a start resigns only the match that it names, if that is the player's own", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [first, bens] = [await anna.start("2048"), await ben.start("2048")];
  await untilStored(anna, first);
  await untilStored(ben, bens);
  const second = await startInPlaceOf(anna, bens.id);
  await expect.poll(() => idsOf(anna)).toEqual([second.id, first.id]);
  const third = await startInPlaceOf(anna, first.id);
  await expect.poll(() => idsOf(anna)).toEqual([third.id, second.id]);
  await first.result();
  expect(await idsOf(ben)).toEqual([bens.id]);
});

test.describe("at the cap on matches", () => {
  test.use({ flags: "--max-matches-per-player 1" });

  test("a start that replaces nothing is refused", async ({ server }) => {
    const guest = await server.guest();
    const first = await guest.start("2048");
    await untilStored(guest, first);
    await expect(startInPlaceOf(guest, "")).rejects.toThrow("too_many_matches");
    await startInPlaceOf(guest, first.id);
  });
});

test("a match with no move has no ranked result, and its replay proves that", async ({ server }) => {
  const anna = await server.account("Anna");
  const untouched = await anna.start("2048");
  await untilStored(anna, untouched);
  await anna.start("2048");
  const snake = await startPausedSnake(anna);
  await snake.act(pause(false));
  for (const { game, match, ranked } of [await untouched.result(), await snake.resign()]) {
    expect(ranked, game).toBe(false);
    expect((await anna.read(`/leaderboards/${game}/classic`)).entries).toEqual([]);
    const replay = await anna.read(`/matches/${match}/replay`);
    const verify = (change) => tickhall(["verify", "-"], { input: JSON.stringify({ ...replay, ...change }) });
    expect(await verify({})).toMatchObject({ status: 0 });
    expect(await verify({ rules: 1, ranked: true })).toMatchObject({ status: 0 });
  }
});

test("a match that goes on is not listed for those who have left or resigned it", async ({ server }) => {
  const players = await Promise.all([1, 2, 3].map(() => server.guest()));
  const [leaver, resigner, stayer] = await beginMatch(players, "2048", "classic");
  for (const player of players) await untilStored(player, stayer);
  leaver.socket.send({ type: "leave", match: stayer.id });
  resigner.socket.send({ type: "resign", match: stayer.id });
  await expect.poll(() => Promise.all(players.map(idsOf))).toEqual([[], [], [stayer.id]]);
  expect((await stayer.resign()).seats).toHaveLength(3);
});
