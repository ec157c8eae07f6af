import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, move } from "../support/play";
import { expectRefusal } from "../support/refusals";

const profile = (server, { player }) => server.anonymous().read(`/players/${player.id}`);

test("a profile has bests with their ranks, and recent results, newest first", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  await finish2048(ben, 0);
  const [first, second] = [await finish2048(anna), await finish2048(anna, 0, "5x5")];
  expect(await profile(server, anna)).toMatchObject({
    player: anna.player,
    bests: [
      { game: "2048", variant: "classic", rank: 2, match: first.match, measures: { score: 0, moves: 1 } },
      { game: "2048", variant: "5x5", rank: 1, match: second.match },
    ],
    ratings: [],
    recent: [
      { match: second.match, variant: "5x5", seats: 1, rank: 1, ranked: true },
      { match: first.match, variant: "classic" },
    ],
  });
});

test("a bot's profile names its owner, and an unknown id is refused", async ({ server }) => {
  const anna = await server.account("Anna");
  const bot = await anna.bot("Robo");
  expect(await profile(server, bot)).toMatchObject({ player: bot.player, owner: anna.player });
  await expectRefusal(anna.get("/players/nobody"), 404, "unknown_player");
});

test("a profile does not give away a player's own level", async ({ server }) => {
  const anna = await server.account("Anna");
  const { variants } = (await anna.post("/levels?game=sokoban", "#####\n#@$.#\n#####\n")).body;
  const match = await anna.start("sokoban", variants[0].id);
  match.send(move("right"));
  await match.result();
  const { recent, bests, progress } = await profile(server, anna);
  expect([recent, bests]).toEqual([[], []]);
  expect(progress).toMatchObject([
    { game: "sokoban", solved: 0 },
    { game: "manufactoria", solved: 0 },
  ]);
});

test("a profile counts solved built-in levels, and shows the last 20 results", async ({ server }) => {
  const anna = await server.account("Anna");
  const matches = [];
  for (let count = 0; count < 21; count++) matches.unshift((await finish2048(anna)).match);
  sql(server, `INSERT INTO solutions SELECT player_id, 'manufactoria', 'one-colour', id, id, id FROM results LIMIT 2`);
  const { recent, progress } = await profile(server, anna);
  expect(recent.map(({ match }) => match)).toEqual(matches.slice(0, 20));
  const { variants } = await anna.read("/games/manufactoria/variants");
  expect(progress).toContainEqual({ game: "manufactoria", solved: 1, levels: variants.length });
});
