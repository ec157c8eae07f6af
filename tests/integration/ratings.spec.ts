import { resultOf, rows, runningRace } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { sweep } from "../support/play";
import { expectRefusal } from "../support/refusals";

const ratingsOf = (result) => result.seats.map((seat) => seat.rating);
const leave = (view) => view.socket.send({ type: "leave", match: view.id });
const resign = (view) => view.socket.send({ type: "resign", match: view.id });

async function score(view) {
  while (view.latest.state.boards[view.joined.seat].score === 0) await sweep(view);
}

test("a race rates its accounts, leaving is last place, and the change stays with the result", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [leaver, stayer] = await runningRace([anna, ben]);
  await score(leaver);
  leave(leaver);
  const result = await stayer.resign();
  expect(ratingsOf(result)).toEqual([
    { before: 1000, after: 927 },
    { before: 1000, after: 1138 },
  ]);

  await server.restart();
  expect(await resultOf(anna, result.match)).toEqual(result);
  const first = await anna.read("/ratings/2048?limit=1");
  const entry = { rank: 1, player: ben.player, measures: { rating: 1138, matches: 1 }, match: result.match };
  expect(first).toMatchObject({ entries: [entry], me: { rank: 2, measures: { rating: 927, matches: 1 } } });
  expect(rows(await anna.read(`/ratings/2048?cursor=${first.next}`))).toEqual(["2 Anna"]);
  expect(rows(await anna.read("/ratings/2048?around=me&limit=1"))).toEqual(["2 Anna"]);
  expect(rows(await anna.read("/ratings/snake"))).toEqual([]);
  await expectRefusal(anna.get("/ratings/chess"), 404, "unknown_game");

  const [winner, loser] = await runningRace([anna, ben]);
  await score(winner);
  resign(winner);
  const [won, lost] = ratingsOf(await loser.resign());
  expect([won.before, lost.before]).toEqual([927, 1138]);
  expect(won.after - won.before, "an upset is worth more").toBeGreaterThan(138);
  expect(await anna.read(`/players/${anna.player.id}`)).toMatchObject({
    ratings: [{ game: "2048", rating: won.after, matches: 2, rank: 1 }],
    recent: [
      { seats: 2, rank: 1 },
      { seats: 2, rank: 2 },
    ],
  });
});

test("accounts are rated against accounts and bots against bots, ties included", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [robo, tin] = [await anna.bot("Robo"), await anna.bot("Tin")];
  const [guest, ...others] = await runningRace([await server.guest(), anna, ben, robo, tin]);
  await score(others[2]);
  others.forEach(resign);
  const after = ratingsOf(await guest.resign()).map((rating) => rating?.after);
  expect(after).toEqual([undefined, 1032, 1032, 1138, 927]);
  expect(rows(await anna.read("/ratings/2048"))).toEqual(["1 Anna", "1 Ben"]);
  expect(rows(await anna.read("/ratings/2048?players=bots"))).toEqual(["1 Robo", "2 Tin"]);
});

test("one account among guests and bots is not rated", async ({ server }) => {
  const anna = await server.account("Anna");
  const [own, ...others] = await runningRace([anna, await anna.bot("Robo"), await server.guest()]);
  others.forEach(leave);
  expect(ratingsOf(await own.resign())).toEqual([undefined, undefined, undefined]);
});
