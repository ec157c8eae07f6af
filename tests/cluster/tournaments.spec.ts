import { sql } from "../support/database";
import { finish2048, scoreAbove, untilStoredAsPlayed } from "../support/play";
import { accountsNamed } from "../support/ratings";
import {
  endWait,
  expectPoints,
  finishRound,
  nextRounds,
  nextTurn,
  prolongWait,
  seatTogether,
  untilWaiting,
} from "../support/rounds";
import { endTournament, makeTournament, places } from "../support/tournaments";
import { at, expect, test } from "./support";

test("tournaments of both formats go on when their leader is killed, and each result counts once", async ({
  cluster,
  a,
  b,
}) => {
  const players = await accountsNamed(a, "Anna", "Ben", "Cleo", "Dan");
  const [anna, ben, cleo, dan] = players;
  const host = await b.account("Host");
  const best = await makeTournament(host, {}, [anna, ben]);
  const rounds = await makeTournament(host, { format: "rounds", seats: 2 }, players);

  // At the kill, one try is over and one runs, a round has begun, and two entrants wait at the other server.
  const finished = await finish2048(anna, 4);
  const running = await ben.start("2048");
  await scoreAbove(running, 4);
  await untilStoredAsPlayed(ben, running);
  const [begun] = await seatTogether(a, [anna, ben], rounds);
  prolongWait(b, [cleo, dan], rounds);
  const waiting = [cleo, dan].map(async (player) => nextTurn(await at(b, player).connect(), rounds));
  await untilWaiting(b, 2);
  await a.kill();
  endWait(b);

  const { match } = (await Promise.all(waiting))[0];
  const views = await nextRounds(
    players.map((player) => at(b, player)),
    rounds,
  );
  expect(views.map(({ id }) => id)).toEqual([begun.id, begun.id, match, match]);
  for (const pair of [views.slice(0, 2), views.slice(2)]) await cluster.expectProven(await finishRound(pair));
  await scoreAbove(await at(b, ben).join(running.id), finished.score);

  const [{ entries }] = await Promise.all([endTournament(host, best), endTournament(host, rounds)]);
  expect(places(entries)).toEqual(["1 Ben", "2 Anna"]);
  expect((await host.read(`${best.path}/sheet`)).rows.map(({ cells }) => cells[0].tries)).toEqual([1, 1]);
  await expectPoints(host, rounds, ["Cleo 100 in 1", "Anna 100 in 1", "Dan 0 in 1", "Ben 0 in 1"]);
  expect(sql(b, "SELECT count(*) FROM round_seats")).toBe("4");
});
