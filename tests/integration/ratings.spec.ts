import { expectReplayVerifies, logInAs, resultOf, rows, runningRace } from "../support/accounts";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { move, sweep, turn } from "../support/play";
import { tickhall } from "../support/program";
import { accountsNamed, leave, listedRatings, playedRace, raceInOrder, resign } from "../support/ratings";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { beginMatch, untilRunning } from "../support/together";

const ratingsOf = (result) => result.seats.map((seat) => seat.rating);
const aftersOf = (result) => ratingsOf(result).map((rating) => rating?.after);
const reasonsOf = (result) => result.seats.map((seat) => seat.unranked);

async function score(view) {
  const scoreOf = () => view.latest.state.boards[view.joined.seat].score;
  for (const before = scoreOf(); scoreOf() === before; ) await sweep(view);
}

test("a race rates its accounts, leaving is last place, and the change stays with the result", async ({ server }) => {
  const [anna, ben] = await accountsNamed(server, "Anna", "Ben");
  const [leaver, stayer] = await playedRace([anna, ben]);
  await score(leaver);
  leave(leaver);
  const result = await stayer.resign();
  expect(ratingsOf(result)).toEqual([
    { before: 1000, after: 927, provisional: true },
    { before: 1000, after: 1138, provisional: true },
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

  const [won, lost] = ratingsOf(await raceInOrder([anna, ben]));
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

test("accounts are rated against accounts and bots against bots, and a tie of equals gains nothing", async ({
  server,
}) => {
  const [anna, ben] = await accountsNamed(server, "Anna", "Ben");
  const [robo, tin] = [await anna.bot("Robo"), await anna.bot("Tin")];
  const [guest, ...others] = await playedRace([await server.guest(), anna, ben, robo, tin]);
  await score(others[2]);
  others.forEach(resign);
  expect(aftersOf(await guest.resign())).toEqual([undefined, 1000, 1000, 1138, 927]);
  expect(rows(await anna.read("/ratings/2048"))).toEqual(["1 Anna", "1 Ben"]);
  expect(rows(await anna.read("/ratings/2048?players=bots"))).toEqual(["1 Robo", "2 Tin"]);
});

test("one account among guests and bots is not rated", async ({ server }) => {
  const anna = await server.account("Anna");
  const result = await raceInOrder([anna, await anna.bot("Robo"), await server.guest()]);
  expect([result.ranked, ...ratingsOf(result)]).toEqual([true, undefined, undefined, undefined]);
});

test("resigning in the countdown 30 times moves nothing", async ({ server, folder }) => {
  const players = await accountsNamed(server, "Anna", "Ben");
  for (let round = 0; round < 30; round++) {
    const views = await beginMatch(players, "2048", "classic");
    resign(views[0]);
    expect(await views[1].resign()).toMatchObject({ ranked: false, unranked: "abandoned" });
    if (round === 0) await expectReplayVerifies(server, folder, views[0].id);
    for (const { socket } of views) await socket.close();
  }
  expect(await listedRatings(players[0])).toEqual([]);
});

test("three accounts that join and leave, or sit idle, give nothing to one who plays", async ({ server }) => {
  const players = await accountsNamed(server, "Anna", "Ben", "Cleo", "Dan");
  async function race(leavesEarly: boolean) {
    const [own, ...others] = await beginMatch(players, "2048", "classic");
    if (leavesEarly) others.forEach(leave);
    await untilRunning([own]);
    await score(own);
    if (!leavesEarly) others.forEach(leave);
    return own.resign();
  }
  async function arena(leaves: boolean) {
    const [own, ...others] = await beginMatch(players, "snake", "arena");
    await own.act(turn("down"));
    if (leaves) others.forEach(leave);
    return own.result();
  }
  for (const result of await Promise.all([race(true), race(false), arena(true), arena(false)])) {
    expect(result).toMatchObject({ ranked: false, unranked: "abandoned" });
  }
  for (const game of ["2048", "snake"]) expect(await listedRatings(players[0], `/ratings/${game}`)).toEqual([]);
});

test("a seat that took no part is left out of a match that the others played", async ({ server, folder }) => {
  const [winner, loser, idler] = await runningRace(await accountsNamed(server, "Anna", "Ben", "Cleo"));
  for (const view of [winner, loser]) await sweep(view);
  leave(loser);
  resign(idler);
  const result = await winner.resign();
  expect([result.ranked, ...reasonsOf(result)]).toEqual([true, undefined, undefined, "abandoned"]);
  expect(aftersOf(result)).toEqual([1138, 927, undefined]);
  await expectReplayVerifies(server, folder, result.match);
});

test("in a puzzle race those who never move lose to a solver, and a tie with no solution changes nothing", async ({
  server,
}) => {
  const players = await accountsNamed(server, "Anna", "Ben", "Cleo");
  const [solved, unsolved] = await Promise.all([1, 2].map(() => beginMatch(players, "sokoban", "classic.1")));
  await untilRunning([...solved, ...unsolved]);
  for (const view of unsolved) await view.act(move("down"));
  unsolved.forEach(resign);
  expect(aftersOf(await unsolved[0].result())).toEqual([undefined, undefined, undefined]);

  for (const letter of "drrurddldrrr") solved[0].send(move({ u: "up", d: "down", l: "left", r: "right" }[letter]));
  await solved[1].frame(({ state }) => state.seats[0]?.status === "done");
  leave(solved[1]);
  const [won, ...lost] = aftersOf(await solved[2].resign());
  expect(won).toBeGreaterThan(1138);
  expect(lost, "two who did nothing are not rated against each other").toEqual([927, 927]);
});

test("only three matches a day between two players count, whoever joins them", async ({ server, folder }) => {
  const [anna, ben, cleo] = await accountsNamed(server, "Anna", "Ben", "Cleo");
  const results = await Promise.all([1, 2, 3, 4].map(() => raceInOrder([anna, ben])));
  const repeated = results.filter(({ ranked }) => !ranked);
  expect(repeated).toMatchObject([{ unranked: "repeated" }]);
  expect(aftersOf(repeated[0])).toEqual([undefined, undefined]);
  expect(await resultOf(ben, repeated[0].match)).toEqual(repeated[0]);
  await expectReplayVerifies(server, folder, repeated[0].match);
  expect(await anna.read("/ratings/2048/repeated")).toEqual({ opponents: [ben.player.id] });
  expect(await anna.read("/ratings/snake/repeated")).toEqual({ opponents: [] });

  const [withThird, withGuest] = await Promise.all([
    raceInOrder([anna, ben, cleo]),
    raceInOrder([await server.guest(), anna, ben]),
  ]);
  expect(withGuest).toMatchObject({ ranked: false, unranked: "repeated" });
  const { rating_changes: changes } = await ben.read("/me/export");
  expect(changes).toHaveLength(4);
  expect(changes.filter(({ match }) => match === withThird.match)).toMatchObject([{ opponent: cleo.player.id }]);

  sql(server, "UPDATE rating_changes SET rated_at = rated_at - 86400000");
  expect(await anna.read("/ratings/2048/repeated")).toEqual({ opponents: [] });
});

test("a rating is provisional, and listed after the others, until it rests on five opponents", async ({ server }) => {
  const players = await accountsNamed(server, "Anna", "Ben", "Cleo", "Dan", "Eve", "Finn");
  const [anna, , , , eve, finn] = players;
  await raceInOrder(players.slice(0, 5));
  const [won, lost] = ratingsOf(await raceInOrder([finn, eve]));
  expect([won.provisional, lost.provisional]).toEqual([true, undefined]);
  expect(lost.after).toBeLessThan(1000);

  const listed = await listedRatings(anna);
  expect(listed[0]).toBe(`1 Eve ${lost.after}`);
  expect(listed.slice(1).map((row) => row.replace(/ \d+\?$/, ""))).toEqual([
    "2 Anna",
    "3 Ben",
    "4 Cleo",
    "5 Finn",
    "6 Dan",
  ]);
  const { next, me } = await anna.read("/ratings/2048?limit=1");
  expect(me).toMatchObject({ rank: 2, provisional: true });
  expect(await listedRatings(anna, `/ratings/2048?cursor=${next}`)).toEqual(listed.slice(1));
  const profileOf = async ({ player }) => (await anna.read(`/players/${player.id}`)).ratings;
  expect(await profileOf(eve)).toEqual([{ game: "2048", rating: lost.after, matches: 2, rank: 1 }]);
  expect(await profileOf(anna)).toMatchObject([{ rank: 2, provisional: true }]);
});

test("a loser who deletes their account or their bot has still lost, and leaves no rating behind", async ({
  server,
}) => {
  const [anna, ben] = await accountsNamed(server, "Anna", "Ben");
  const [winner, loser, bot] = await playedRace([anna, ben, await anna.bot("Robo"), await ben.bot("Tin")]);
  for (const view of [winner, bot]) await score(view);
  expect((await ben.post("/me/deletion", { password })).status).toBe(204);
  await loser.socket.closed;
  resign(bot);
  expect(aftersOf(await winner.resign())).toEqual([1138, 927, 1138, 927]);
  expect(await listedRatings(anna)).toEqual(["1 Anna 1138?"]);

  await server.restart();
  const kept = "SELECT count(*) FROM ratings UNION ALL SELECT count(*) FROM rating_changes";
  await expect.poll(() => sql(server, kept)).toBe("2\n2");
});

test("a guest who logs in during a match can lose by it, but cannot gain", async ({ server }) => {
  const [ben, , cleo] = await accountsNamed(server, "Ben", "Anna", "Cleo");
  const guest = await server.guest();
  const [winner, middle, last] = await playedRace([ben, guest, cleo]);
  await score(winner);
  leave(last);
  const anna = await logInAs(guest, "Anna");
  resign(await anna.join(middle.id));
  const [, ...losers] = aftersOf(await winner.resign());
  expect(losers, "each has lost to Ben alone").toEqual([927, 927]);
});

test.describe("at a person's pace", () => {
  test.use({ anyPace: false });

  test("a seat that goes too fast is rated as last, and a strike keeps its reason", async ({ server, folder }) => {
    const [fast, fair] = await beginMatch(await accountsNamed(server, "Anna", "Ben"), "2048", "8x8");
    await untilRunning([fast, fair]);
    for (let sweeps = 0; sweeps < 80; sweeps++) for (const to of ["left", "down", "right"]) fast.send(move(to));
    await sweep(fast);
    for (const to of ["left", "right", "up"]) {
      if (fair.latest.state.boards[1].moves === 0) await fair.act(move(to));
    }
    resign(fast);
    const result = await fair.resign();
    expect([result.ranked, ...reasonsOf(result)]).toEqual([true, "pace", undefined]);
    expect(aftersOf(result)).toEqual([927, 1138]);
    expect(await tickhall(["result", "strike", result.match, "--data", server.dataFolder])).toMatchObject({
      status: 0,
    });
    await expectReplayVerifies(server, folder, result.match);
  });
});
