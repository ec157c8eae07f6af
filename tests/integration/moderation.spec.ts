import { existsSync } from "node:fs";
import { join } from "node:path";
import { classic, expectReplayVerifies, rows } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { finish2048, liveMatches, untilStored } from "../support/play";
import { tickhall } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const attempt = (server, ...words) => tickhall([...words, "--data", server.dataFolder]);

async function operate(server, ...words) {
  const { status, stdout, stderr } = await attempt(server, ...words);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function follower(server) {
  const socket = await server.anonymous().connect();
  socket.send({ type: "follow", game: "2048", variant: "classic" });
  await socket.ping();
  return socket;
}

test("a reset prints a password and a code that work, and logs the account out", async ({ server }) => {
  const anna = await server.account("Anna");
  const [socket, bot] = [await anna.connect(), await anna.bot("Robo")];
  const printed = await operate(server, "player", "reset-password", "anna");
  expect((await bot.get("/me")).status).toBe(401);
  await expectError(socket, "logged_out");
  const enter = (path, body) => server.anonymous().enter(path, { name: "Anna", ...body });
  await expect(enter("/logins", { password })).rejects.toThrow("wrong_login");
  await enter("/logins", { password: /^password: (.+)$/m.exec(printed)[1] });
  await enter("/recoveries", { recovery_code: /^recovery code: (.+)$/m.exec(printed)[1], new_password: password });
});

test("a rename reaches a running match and its socket", async ({ server }) => {
  const anna = await server.account("Anna");
  const { socket } = await anna.start("2048");
  await operate(server, "player", "rename", anna.player.id, "Hanna");
  await expect.poll(async () => (await liveMatches(anna))[0].players[0].name).toBe("Hanna");
  expect((await socket.start("2048", "5x5")).joined.players[0].name).toBe("Hanna");
});

test("a ban shuts out and unlists a player and their bots, until it is lifted", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [bot, bad] = [await anna.bot("Robo"), await anna.bot("Bad")];
  for (const client of [anna, bot, bad]) await finish2048(client, 0);
  await finish2048(ben);
  const listed = async () => [...rows(await ben.read(classic)), ...rows(await ben.read(`${classic}?players=bots`))];
  await operate(server, "player", "ban", "Bad");
  await expectRefusal(anna.post(`/me/bots/${bad.player.id}/token`), 403, "banned");
  const match = await anna.start("2048");
  const sockets = [match.socket, await bot.connect()];

  await operate(server, "player", "ban", "Anna");
  for (const socket of sockets) expect(await socket.closed).toBe(1008);
  for (const client of [anna, bot]) await expect(client.connect()).rejects.toThrow("403 banned");
  await expectRefusal(server.anonymous().post("/logins", { name: "Anna", password }), 403, "banned");
  await expectRefusal(server.anonymous().get("/me", { Cookie: `tickhall_login=${anna.token}` }), 401, "login_required");
  await expectRefusal(ben.get(`/players/${anna.player.id}`), 404, "unknown_player");
  expect(await listed()).toEqual(["1 Ben"]);

  await operate(server, "player", "unban", "Anna");
  expect(await listed()).toEqual(["1 Anna", "2 Ben", "1 Robo"]);
  await (await bot.connect()).ping();
  expect((await anna.join(match.id)).joined.seat).toBe(0);
  await expectRefusal(bad.get("/me"), 403, "banned");
});

test("a struck result gives way to the player's next best, and still verifies", async ({ server, folder }) => {
  const anna = await server.account("Anna");
  const [earlier, later, best] = [await finish2048(anna), await finish2048(anna), await finish2048(anna, 0)];
  const socket = await follower(server);
  for (const [struck, next] of [
    [best, earlier],
    [earlier, later],
    [later, undefined],
  ]) {
    await operate(server, "result", "strike", struck.match);
    await socket.next("leaderboard");
    for (const period of ["all", "week"]) {
      expect((await anna.read(`${classic}?period=${period}`)).entries[0]?.match).toBe(next?.match);
    }
  }
  expect((await anna.read(`/players/${anna.player.id}`)).recent[0]).toMatchObject({ match: best.match, ranked: false });
  await expectReplayVerifies(server, folder, best.match);
});

test("a command that cannot be carried out says why", async ({ server }) => {
  const anna = await server.account("Anna");
  await anna.bot("Robo");
  const [running, guest] = [await anna.start("2048"), await server.guest()];
  await untilStored(anna, running);
  for (const [words, reason] of [
    [["player", "ban", "Nobody"], 'name or id "Nobody"'],
    [["player", "rename", "Anna", "robo"], "is taken"],
    [["player", "promote", guest.player.id], "Only an account"],
    [["player", "reset-password", "Robo"], "Only an account"],
    [["result", "strike", "nothing"], "no match"],
    [["result", "strike", running.id], "no result yet"],
  ]) {
    expect(await attempt(server, ...words)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  }
});

test("a mistyped data folder is not made", async ({ folder, onPostgres }) => {
  test.skip(onPostgres, "PostgreSQL has no folder.");
  const missing = join(folder, "mistyped");
  expect((await tickhall(["player", "ban", "Anna", "--data", missing])).stderr).toContain("no database");
  expect(existsSync(missing)).toBe(false);
});
