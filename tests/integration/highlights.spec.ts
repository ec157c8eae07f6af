import { startScoredSnake } from "../browser/support/runs";
import { expect, test } from "../support/fixtures";
import { finish2048, scoreAbove } from "../support/play";
import { tickhall } from "../support/program";
import { raceInOrder } from "../support/ratings";
import { addLevel, room, solve } from "../support/sokoban";

const highlights = (server) => server.anonymous().read("/highlights");
const matchesOf = (list) => list.map(({ match }) => match);
const operate = async (server, ...words) =>
  expect((await tickhall([...words, "--data", server.dataFolder])).status).toBe(0);

test("a record is sent to subscribers, and leaves with a ban", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const socket = await server.anonymous().connect();
  socket.send({ type: "subscribe", topic: "/highlights" });
  expect((await socket.next("topic")).body).toEqual({ records: [], replays: [] });
  const first = await finish2048(anna, 4);
  const { body } = await socket.next("topic", (message) => message.body?.records.length === 1);
  expect(body.records).toMatchObject([
    { match: first.match, game: "2048", variant: "classic", by: "score", player: anna.player },
  ]);

  await finish2048(ben);
  expect(matchesOf((await highlights(server)).records)).toEqual([first.match]);
  const second = await finish2048(ben, first.score);
  await socket.next("topic", (message) => message.body?.records[0].match === second.match);
  await operate(server, "player", "ban", "Ben");
  await socket.next("topic", (message) => message.body?.records[0].match === first.match);
});

test("no record comes of a guest, a bot, help, a rating, a private level or a level's first solver", async ({
  server,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  await finish2048(await server.guest(), 4);
  await finish2048(await anna.bot("Robo"), 4);
  const aided = await anna.start("2048");
  await scoreAbove(aided, 8);
  await aided.act({ kind: "undo" });
  expect((await aided.resign()).ranked).toBe(false);
  await raceInOrder([anna, ben]);
  const level = await addLevel(anna, room);
  for (const player of [anna, ben]) await solve(player, level, "drRRurD");
  await solve(anna, "locking.1", "rlrrRR");
  expect(await highlights(server)).toEqual({ records: [], replays: [] });

  const { match } = await solve(ben, "locking.1", "rrRR");
  expect(await highlights(server)).toMatchObject({ records: [{ match, by: "moves" }], replays: [] });
});

test("people's best Snake runs are there to replay, through a restart, until one is struck", async ({ server }) => {
  const anna = await server.account("Anna");
  const players = [anna, await server.guest(), await anna.bot("Robo")];
  const [own, guests] = await Promise.all(players.map(async (each) => (await startScoredSnake(each)).resign()));
  await server.restart();
  expect(matchesOf((await highlights(server)).replays).sort()).toEqual([own.match, guests.match].sort());
  expect((await server.anonymous().read(`/matches/${own.match}/frames`)).count).toBeGreaterThan(1);
  await operate(server, "result", "strike", own.match);
  expect(matchesOf((await highlights(server)).replays)).toEqual([guests.match]);
});
