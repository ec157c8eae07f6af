import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { logInAs } from "../support/accounts";
import { backlogSql, crowdSolvesSql, crowdSql } from "../support/crowd.mjs";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { hanoiSolution } from "../support/hanoi";
import { finish2048 } from "../support/play";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";
import { installRelease } from "../support/releases";
import { password, Server } from "../support/server";
import { addLevel, paste, room, solve } from "../support/sokoban";

// Each pushes three times. Against 7 moves, 9 give 50 + 19 + 25 points and 11 give 50 + 15 + 25.
const [seven, nine, eleven] = ["drRRurD", "rldrRRurD", "rlrldrRRurD"];
const corridor = "#####\n#@$.#\n#####\n";

const rowOf = ({ rank, player, measures }) => `${rank} ${player.name} ${measures.points}/${measures.solved}`;

async function expectStandings(server, wanted: string[], path = "/standings/sokoban") {
  await expect.poll(async () => (await server.anonymous().read(path)).entries.map(rowOf)).toEqual(wanted);
}

async function operate(server, ...words: string[]) {
  const { status, stdout, stderr } = await tickhall([...words, "--data", server.dataFolder]);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function install(server, folder: string, levels: string): Promise<string> {
  const file = join(folder, "pack.sok");
  writeFileSync(file, levels);
  return JSON.parse(await operate(server, "sokoban", "import", file)).collection;
}

async function solveHanoi(client, variant: string) {
  const match = await client.start("hanoi", variant);
  for (const move of hanoiSolution(match.latest.state.pegs)) match.send(move);
  return match.result();
}

test("points come from solving and from nearness to the record, and an unranked solve only counts as solved", async ({
  server,
  folder,
}) => {
  const pack = await install(server, folder, `${room}\n${corridor}`);
  const [anna, ben, cara] = [await server.account("Anna"), await server.account("Ben"), await server.account("Cara")];
  await solve(anna, `${pack}.1`, nine);
  await expectStandings(server, ["1 Anna 100/1"]);
  await solve(ben, `${pack}.1`, seven);
  await expectStandings(server, ["1 Ben 100/1", "2 Anna 94/1"]);
  await solve(anna, `${pack}.2`, "R");
  for (const [position, lurd] of [seven, "R"].entries()) {
    const match = await cara.start("sokoban", `${pack}.${position + 1}`);
    await match.act(paste(lurd));
    expect((await match.result()).ranked).toBe(false);
  }
  await expectStandings(server, ["1 Anna 194/2", "2 Ben 100/1", "3 Cara 0/2"]);

  const first = await cara.read("/standings/sokoban?limit=2");
  expect(rowOf(first.me)).toBe("3 Cara 0/2");
  await expectStandings(server, ["3 Cara 0/2"], `/standings/sokoban?cursor=${first.next}`);
  expect((await ben.read("/standings/sokoban?around=me&limit=1")).entries.map(rowOf)).toEqual(["2 Ben 100/1"]);
  expect((await ben.read(`/players/${anna.player.id}`)).standings).toEqual([
    { game: "sokoban", points: 194, solved: 2, rank: 1 },
  ]);
  await expectStandings(server, [], "/standings/manufactoria");
  await expectRefusal(anna.get("/standings/snake"), 404, "not_found");
  await expectRefusal(anna.get("/standings/chess"), 404, "unknown_game");
});

test("standings follow a strike, a ban and a deletion", async ({ server, folder }) => {
  const level = `${await install(server, folder, room)}.1`;
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  await solve(anna, level, eleven);
  const record = await solve(ben, level, seven);
  await solve(ben, level, nine);
  await expectStandings(server, ["1 Ben 100/1", "2 Anna 90/1"]);
  await operate(server, "result", "strike", record.match);
  await expectStandings(server, ["1 Ben 100/1", "2 Anna 95/1"]);
  await operate(server, "player", "ban", "Ben");
  await expectStandings(server, ["1 Anna 100/1"]);
  await operate(server, "player", "unban", "Ben");
  await expectStandings(server, ["1 Ben 100/1", "2 Anna 95/1"]);
  expect((await ben.post("/me/deletion", { password })).status).toBe(204);
  await expectStandings(server, ["1 Anna 100/1"]);
});

test("guests and bots set no record for people, and a guest's points go to their account", async ({
  server,
  folder,
}) => {
  const pack = await install(server, folder, `${room}\n${corridor}`);
  const [anna, ben, guest] = [await server.account("Anna"), await server.account("Ben"), await server.guest()];
  await solve(anna, `${pack}.1`, nine);
  await solve(ben, `${pack}.2`, "R");
  await solve(await anna.bot("Robo"), `${pack}.1`, seven);
  await solve(guest, `${pack}.1`, seven);
  await expect.poll(async () => (await guest.read("/standings/sokoban")).me?.measures.points).toBe(100);
  await expectStandings(server, ["1 Anna 100/1", "1 Ben 100/1"]);
  await expectStandings(server, ["1 Robo 100/1"], "/standings/sokoban?players=bots");
  await logInAs(guest, "Ben");
  await expectStandings(server, ["1 Ben 200/2", "2 Anna 94/1"]);

  const newcomer = await server.guest();
  await solve(newcomer, `${pack}.2`, "R");
  await newcomer.enter("/accounts", { name: "Cara", password });
  await expectStandings(server, ["1 Ben 200/2", "2 Cara 100/1", "3 Anna 94/1"]);
});

test("a level counts once, and only while it is listed", async ({ server, folder }) => {
  const anna = await server.account("Anna");
  await solve(anna, await addLevel(anna, room), seven);
  await expect.poll(() => sql(server, backlogSql)).toBe("0");
  await expectStandings(server, []);
  const one = await install(server, folder, room);
  await expectStandings(server, ["1 Anna 100/1"]);
  const both = await install(server, folder, `${room}\n${corridor}`);
  await solve(anna, `${both}.1`, seven);
  await solve(anna, `${both}.2`, "R");
  await expectStandings(server, ["1 Anna 200/2"]);
  await operate(server, "sokoban", "remove", both);
  await expectStandings(server, ["1 Anna 100/1"]);
  await operate(server, "sokoban", "remove", one);
  await expectStandings(server, []);
});

test("a new record reaches each of many solvers", async ({ server }) => {
  sql(server, `${crowdSql({ players: 600, variant: "discs-1", first: "2", second: "600" })}; ${crowdSolvesSql}`);
  const tally = () =>
    sql(server, "SELECT -first_key, count(*) FROM bests WHERE leaderboard = 'hanoi//points' GROUP BY 1 ORDER BY 1");
  await expect.poll(tally).toBe("100|600");
  await solveHanoi(await server.account("Anna"), "discs-1");
  // Half of the points for moves, and none of those for time, since one move takes none.
  await expect.poll(tally).toBe("62|600\n100|1");
});

test("the release's results count, and its entries without a replay leave", async ({ folder }) => {
  const server = new Server(join(folder, "data"));
  installRelease("0.1.0", server);
  sql(server, "UPDATE matches SET log_expired = 1 WHERE game = 'snake' AND seats = 1");
  const listed = () => sql(server, "SELECT count(*) FROM bests WHERE leaderboard LIKE 'snake/classic/%'");
  expect(listed()).not.toBe("0");
  await server.start();
  try {
    for (const game of ["sokoban", "manufactoria", "hanoi"]) {
      const solved = async () => (await server.anonymous().read(`/standings/${game}`)).entries[0]?.measures.solved;
      await expect.poll(solved).toBeGreaterThan(0);
    }
    await expect.poll(listed).toBe("0");
  } finally {
    await server.stop();
  }
});

test("after each strike the next best has its replay, and one whose replay has expired is not listed", async ({
  server,
}) => {
  const anna = await server.account("Anna");
  const played = [];
  for (let count = 0; count < 5; count++) played.push((await finish2048(anna)).match);
  await server.stop();
  sql(server, `UPDATE matches SET saved_at = saved_at - ${31 * 86_400_000}`);
  await server.start();
  await expect.poll(async () => (await anna.get(`/matches/${played[4]}/replay`)).status, { timeout: 60_000 }).toBe(410);
  for (const match of played.slice(0, 4)) {
    expect((await anna.read("/leaderboards/2048/classic")).me.match).toBe(match);
    await anna.read(`/matches/${match}/replay`);
    await operate(server, "result", "strike", match);
  }
  expect((await anna.read("/leaderboards/2048/classic")).entries).toEqual([]);
});
