import { classic, expectReplayVerifies, resultOf, rows, runningRace } from "../support/accounts";
import { dump, sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, liveMatches } from "../support/play";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { addLevel, paste, room, solve } from "../support/sokoban";

const new_password = "a new password";
const logIn = (server, typed) => server.anonymous().post("/logins", { name: "Anna", password: typed });
const recover = (server, recovery_code, typed = new_password) =>
  server.anonymous().post("/recoveries", { name: "anna", recovery_code, new_password: typed });

test("changing the password takes the old one, and ends the other logins", async ({ server }) => {
  const [anna, phone] = [await server.account("Anna"), await server.login("Anna")];
  const [own, other] = [await anna.connect(), await phone.connect()];
  const change = (body) => anna.request("PUT", "/me/password", body);
  await expectRefusal(change({ password: "not her password", new_password }), 403, "wrong_password");
  await expectRefusal(change({ password, new_password: "short" }), 400, "bad_password");
  await other.ping();

  expect((await change({ password, new_password })).status).toBe(204);
  await expectError(other, "logged_out");
  await own.ping();
  await expectRefusal(phone.get("/me"), 401, "login_required");
  await expectRefusal(logIn(server, password), 401, "wrong_login");
  expect((await logIn(server, new_password)).status).toBe(201);
});

test.describe("while a hash takes its real time", () => {
  test.use({ quickPasswords: false });

  test("a recovery code works once, however it is typed, and gives the next", async ({ server }) => {
    const made = (await server.anonymous().post("/accounts", { name: "Anna", password })).body;
    const socket = await (await server.login("Anna")).connect();
    await expectRefusal(recover(server, made.recovery_code, "short"), 400, "bad_password");
    const typed = ` ${made.recovery_code.toUpperCase().replaceAll("-", " ")}\n`;
    const answers = await Promise.all([recover(server, typed), recover(server, typed)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 401]);
    const { player, recovery_code } = answers.find(({ status }) => status === 201).body;
    expect(player).toEqual(made.player);
    await expectError(socket, "logged_out");
    await expectRefusal(logIn(server, password), 401, "wrong_login");
    expect((await logIn(server, new_password)).status).toBe(201);
    expect((await recover(server, recovery_code)).status).toBe(201);
  });
});

test("wrong codes and passwords count as failed logins", async ({ server }) => {
  const anna = await server.account("Anna");
  for (let tries = 0; tries < 9; tries++) await expectRefusal(recover(server, "wrong"), 401, "wrong_login");
  await expectRefusal(anna.post("/me/deletion", { password: "wrong" }), 403, "wrong_password");
  await expectRefusal(recover(server, "wrong"), 429, "rate_limited");
  await expectRefusal(anna.post("/me/deletion", { password }), 429, "rate_limited");
  await expectRefusal(anna.request("PUT", "/me/password", { password, new_password }), 429, "rate_limited");
});

test("logging out everywhere closes all the account's sockets, but not its bots'", async ({ server }) => {
  const anna = await server.account("Anna");
  const sockets = [await anna.connect(), await (await server.login("Anna")).connect()];
  const bot = await (await anna.bot("Robo")).connect();
  expect((await anna.request("DELETE", "/logins")).status).toBe(204);
  for (const socket of sockets) expect(await socket.closed).toBe(1008);
  await expectRefusal(anna.get("/me"), 401, "login_required");
  await bot.ping();
});

test("a new name shows on results and live matches, and frees the old", async ({ server }) => {
  const anna = await server.account("Anna");
  await server.account("Ben");
  await finish2048(anna);
  await anna.start("2048");
  const rename = (name) => anna.request("PUT", "/me/name", { name });
  await expectRefusal(rename("BEN"), 409, "name_taken");
  await expectRefusal(rename("x"), 400, "bad_name");
  expect((await rename("ANNA")).body.player.name).toBe("ANNA");
  await rename("Hanna");
  expect(rows(await anna.read(classic))).toEqual(["1 Hanna"]);
  expect((await liveMatches(anna))[0].players[0].name).toBe("Hanna");
  expect((await server.login("hanna")).player.id).toBe(anna.player.id);
  await server.account("Anna");
});

test("guests and bots have no password to change, and a bot does not rename itself", async ({ server }) => {
  const bot = await (await server.account("Anna")).bot("Robo");
  await expectRefusal(bot.request("PUT", "/me/name", { name: "Cleo" }), 403, "account_required");
  for (const client of [await server.guest(), bot]) {
    for (const route of ["PUT /me/password", "POST /me/deletion"]) {
      const request = client.request(...route.split(" "), { password, new_password });
      await expectRefusal(request, 403, "account_required");
    }
  }
});

test("an export has all that is the player's, in parts, and no secret", async ({ server }) => {
  const anna = await server.account("Anna");
  await finish2048(await server.account("Ben"));
  const bot = await anna.bot("Robo");
  const solved = await solve(anna, await addLevel(anna, room), "drRRurD");
  await anna.request("PUT", "/me/drafts/manufactoria/one-colour/a", { name: "Idea", code: "text", revision: 0 });
  const unfinished = await anna.start("2048");
  const { match } = await finish2048(anna, 0, "5x5");
  sql(
    server,
    `WITH RECURSIVE n(seat) AS (SELECT 1 UNION ALL SELECT seat + 1 FROM n WHERE seat < 2000)
     INSERT INTO results (match_id, seat, player_id, measures, rank, unranked, finished_at)
     SELECT '${match}', seat, '${anna.player.id}', '{}', seat, 'abandoned', 0 FROM n`,
  );

  const { body, text } = await anna.get("/me/export");
  expect(body).toMatchObject({
    profile: { player: anna.player },
    bots: [bot.player],
    logins: [{}],
    drafts: [{ name: "Idea", code: "text" }],
    unfinished: [{ id: unfinished.id }],
  });
  expect(body.results).toHaveLength(2000);
  expect(body.results[0]).toMatchObject({ match: solved.match, solution: "drRRurD" });
  expect(text).not.toMatch(/argon|hash|seed|Ben/);
  const rest = await anna.read(`/me/export?cursor=${body.next}`);
  expect([rest.results.map(({ rank }) => rank), rest.next]).toEqual([[1999, 2000], null]);
});

test("the list of solutions holds the newest hundred, the best among them", async ({ server }) => {
  const anna = await server.account("Anna");
  const level = await addLevel(anna, room);
  await solve(anna, level, "drRRurD");
  for (let steps = 1; steps <= 100; steps++) {
    const match = await anna.start("sokoban", level);
    match.send(paste(`${steps}(rl)drRRurD`));
    await match.result();
    await match.socket.close();
  }
  const moves = (await anna.read(`/me/solutions?level=${level}`)).solutions.map((solution) => solution.moves);
  expect([moves.length, moves[0], ...moves.slice(-2)]).toEqual([100, 207, 11, 7]);
});

test("deleting an account in mid-race leaves the others a whole result", async ({ server, folder }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const bot = await anna.bot("Robo");
  await finish2048(anna);
  await finish2048(bot);
  const [own, robo, other] = await runningRace([anna, bot, ben]);
  await expectRefusal(anna.post("/me/deletion", { password: "not her password" }), 403, "wrong_password");
  expect((await anna.post("/me/deletion", { password })).status).toBe(204);

  for (const { socket } of [own, robo]) expect(await socket.closed).toBe(1008);
  await expectRefusal(logIn(server, password), 401, "wrong_login");
  await expectRefusal(bot.get("/me"), 401, "login_required");
  await expectRefusal(ben.get(`/players/${anna.player.id}`), 404, "unknown_player");
  for (const players of ["people", "bots"]) expect(rows(await ben.read(`${classic}?players=${players}`))).toEqual([]);

  const result = await other.resign();
  expect(result.seats.map(({ player }) => player.name)).toEqual(["Deleted player", "Deleted player", "Ben"]);
  expect(result.seats[0].player).toEqual({ id: anna.player.id, name: "Deleted player", deleted: true });
  expect(await resultOf(ben, result.match)).toEqual(result);
  await expectReplayVerifies(server, folder, result.match);
  expect(dump(server)).not.toMatch(/'(anna|robo)'/i);
  await server.account("Anna");
});
