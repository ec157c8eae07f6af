import { expect, test } from "../support/fixtures";
import { liveMatches, startPausedSnake } from "../support/play";
import { beginMatch, openLobby } from "../support/together";

test.use({ flags: "--house-bots 2 --threads 2" });

const ids = (matches) => matches.map(({ id }) => id);

test("people come before bots and house bots, however watched, and the most people first", async ({ server }) => {
  const viewer = server.anonymous();
  const [house] = await liveMatches(viewer);
  const bot = await (await (await server.account("Anna")).bot("Robo")).start("2048");
  for (const { id } of [house, house, bot]) await viewer.watch(id);
  const paused = await startPausedSnake(await server.guest());
  const solo = await (await server.guest()).start("2048");
  const races = [];
  for (const size of [2, 3]) {
    const players = await Promise.all(Array.from({ length: size }, () => server.guest()));
    races.unshift((await beginMatch(players, "2048", "classic"))[0]);
  }

  const listed = await liveMatches(viewer);
  expect(ids(listed.slice(0, 5))).toEqual(ids([...races, solo, paused, bot]));
  expect(listed.slice(0, 5).map(({ people }) => people)).toEqual([3, 2, 1, 1, 0]);
  expect(ids(listed.filter(({ resting }) => resting))).toEqual([paused.id]);
  expect(ids(await liveMatches(viewer, "&game=2048&order=best"))).toEqual(ids([...races, solo, bot]));
  expect(ids(await liveMatches(viewer, "&game=snake&order=best&limit=1"))).toEqual([paused.id]);
});

test("only the lobbies of quick matches are listed, while somebody waits in them", async ({ server }) => {
  const waiting = async () => (await server.anonymous().read("/matches?state=waiting")).matches;
  await openLobby(await server.guest(), "snake", "arena", 8);
  expect(await waiting()).toEqual([]);
  const guest = await server.guest();
  const lobby = await (await guest.connect()).enter({ type: "quick", game: "snake" });
  expect(await waiting()).toMatchObject([{ id: lobby.id, variant: "arena", players: [guest.player], people: 1 }]);
  expect(ids(await liveMatches(guest))).not.toContain(lobby.id);
  await lobby.socket.close();
  await expect.poll(waiting).toEqual([]);
});
