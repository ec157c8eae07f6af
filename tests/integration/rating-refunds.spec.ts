import { join } from "node:path";
import { expectReplayVerifies, resultOf } from "../support/accounts";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { accountsNamed, leave, listedRatings, playedRace, raceInOrder, resign } from "../support/ratings";
import { installRelease } from "../support/releases";
import { Server } from "../support/server";
import { beginMatch } from "../support/together";

async function operate(server: Server, ...words: string[]) {
  const { status, stdout, stderr } = await tickhall([...words, "--data", server.dataFolder]);
  expect(status, stderr).toBe(0);
  return stdout;
}

test("a ban gives back once what was lost to a player and their bots, until it is lifted", async ({ server }) => {
  const [anna, ben, cleo] = await accountsNamed(server, "Anna", "Ben", "Cleo");
  const [robo, tin] = [await anna.bot("Robo"), await ben.bot("Tin")];
  const [first] = await Promise.all([raceInOrder([anna, ben]), raceInOrder([robo, tin])]);
  const [{ rating: won }, { rating: lost }] = (await raceInOrder([cleo, anna])).seats;
  const listed = async () => [
    ...(await listedRatings(ben)),
    ...(await listedRatings(ben, "/ratings/2048?players=bots")),
  ];
  const before = await listed();
  expect(before).toContain("3 Ben 927?");

  const refunded = [`1 Cleo ${won.after}?`, "2 Ben 1000?", "1 Tin 1000?"];
  for (const [command, expected] of [
    ["ban", refunded],
    ["ban", refunded],
    ["unban", before],
    ["unban", before],
    ["ban", refunded],
  ] as const) {
    await operate(server, "player", command, "Anna");
    expect(await listed(), command).toEqual(expected);
  }
  const change = { match: first.match, opponent: anna.player.id, points: -73, given_back: true };
  expect((await ben.read("/me/export")).rating_changes).toEqual([change]);

  await operate(server, "result", "strike", first.match);
  await operate(server, "player", "unban", "Anna");
  const { entries } = await ben.read("/ratings/2048");
  expect(entries.map(({ player }) => player.name)).toEqual(["Cleo", "Anna"]);
  expect(Math.abs(entries[1].measures.rating - (lost.after - 138))).toBeLessThanOrEqual(1);
});

test("one who is banned during a match still loses to those ahead, and takes nothing from the rest", async ({
  server,
}) => {
  const [winner, banned, last] = await playedRace(await accountsNamed(server, "Anna", "Ben", "Cleo"));
  for (const view of [last, banned]) {
    leave(view);
    await winner.frame(({ state }) => state.seats[view.joined.seat]?.status === "left");
  }
  await operate(server, "player", "ban", "Ben");
  const [won, ...lost] = (await winner.resign()).seats.map(({ rating }) => rating.after);
  expect(won).toBeGreaterThan(1138);
  expect(lost, "each has lost to Anna alone").toEqual([927, 927]);
});

test("a struck race gives and takes nothing, after a ban too, and still verifies", async ({ server, folder }) => {
  const [anna, ben, cleo] = await accountsNamed(server, "Anna", "Ben", "Cleo");
  const kept = await raceInOrder([ben, anna]);
  // Later matches are rated from these, and not only from the number that is shown.
  const beliefs = () => sql(server, "SELECT mean, deviation, matches, opponents FROM ratings ORDER BY player_id");
  const before = beliefs();
  const struck = await raceInOrder([anna, ben, cleo]);
  await operate(server, "player", "ban", "Anna");
  for (const _ of [1, 2]) expect(await operate(server, "result", "strike", struck.match)).toMatch(/Anna.*Ben.*Cleo/);
  expect(await listedRatings(ben)).toEqual(["1 Ben 1138?"]);
  await operate(server, "player", "unban", "Anna");
  expect(await listedRatings(ben)).toEqual(["1 Ben 1138?", "2 Anna 927?"]);
  expect(beliefs()).toBe(before);
  expect((await ben.read("/ratings/2048")).me).toMatchObject({ match: kept.match, measures: { matches: 1 } });

  const result = await resultOf(ben, struck.match);
  expect(result).toMatchObject({ ranked: false, unranked: "struck" });
  expect(result.seats.filter(({ rating }) => rating)).toEqual([]);
  await expectReplayVerifies(server, folder, struck.match);

  const abandoned = await beginMatch([anna, ben], "2048", "classic");
  resign(abandoned[0]);
  const { match } = await abandoned[1].resign();
  expect(await tickhall(["result", "strike", match, "--data", server.dataFolder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Only a ranked result"),
  });
});

test("the ratings of 0.1.0 are marked, and can be given back", async ({ folder }) => {
  const server = new Server(join(folder, "old"));
  installRelease("0.1.0", server);
  const arena = "j6g86ffb3txwfr";
  // Six accounts met in one race of Hanoi, and the last but one was banned. Each place was worth 200 less.
  const names = ["Ada", "Bea", "Cy", "Di", "Ed", "Flo"];
  const rowsOf = (name: string, seat: number) => `
    INSERT INTO players (id, kind, name, created_at, banned) VALUES ('${name}', 'account', '${name}', 0, ${seat === 4 ? 1 : 0});
    INSERT INTO results (id, match_id, seat, player_id, measures, rank, ranked, finished_at, rating_before, rating_after)
      VALUES (${1000 + seat}, 'race', ${seat}, '${name}', '{}', ${seat + 1}, 1, 0, 1000, ${1500 - 200 * seat});
    INSERT INTO ratings VALUES ('${name}', 'hanoi', ${30_500_000 - 5_000_000 * seat}, 6000000, 1);
    INSERT INTO bests SELECT 'hanoi//rating', 'all', id, standing, ${200 * seat - 1500}, 0, ${1000 + seat}
      FROM players WHERE id = '${name}'`;
  sql(
    server,
    `INSERT INTO matches (id, game, variant, records, rules, setup, seed, seats, waiting, quick, started_at, tick, saved_at)
     SELECT 'race', 'hanoi', 'scrambled-3', 'scrambled-3', 1, setup, seed, 6, 0, 0, started_at, tick, saved_at
     FROM matches WHERE id = '${arena}'; ${names.map(rowsOf).join(";")}`,
  );
  await server.start();
  try {
    const reader = server.anonymous();
    const hanoi = () => listedRatings(reader, "/ratings/hanoi");
    expect(await hanoi()).toEqual(["1 Ada 1500", "2 Bea 1300", "3 Cy 1100", "4 Di 900", "5 Flo 600?"]);
    const guest = await server.guest();
    expect((await resultOf(guest, "race")).seats[0].rating).toEqual({ before: 1000, after: 1500 });
    expect((await resultOf(guest, arena)).seats[0].rating).toEqual({ before: 1000, after: 1138, provisional: true });
    await operate(server, "player", "unban", "Ed");
    expect((await hanoi()).slice(4)).toEqual(["5 Ed 700", "6 Flo 500"]);

    const snake = () => listedRatings(reader, "/ratings/snake");
    expect(await snake()).toEqual(["1 Player one 1138?", "2 玩家二 927?"]);
    await operate(server, "player", "ban", "Player one");
    expect(await snake()).toEqual(["1 玩家二 1000?"]);
    await operate(server, "result", "strike", arena);
    expect(await snake()).toEqual([]);
  } finally {
    for (const socket of server.sockets) socket.ws.terminate();
    await server.stop();
  }
});
