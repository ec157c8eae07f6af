import { classic, expectReplayVerifies, logInAs, rows, runningRace } from "../support/accounts";
import { makeAdmin, secretOf } from "../support/admins";
import { expectSoundFile, sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, scoreAbove, sweep, untilStored } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";
import { openLobby } from "../support/together";

test.use({ flags: "--threads 3" });

const drafts = "/me/drafts/manufactoria/one-colour";
const playersOf = (result) => result.seats.map((seat) => seat.player.name);

test("a guest who logs in brings results, the better bests, solutions and drafts", async ({ server }) => {
  const [anna, guest] = [await server.account("Anna"), await server.guest()];
  await finish2048(anna);
  const better = await finish2048(guest, 0);
  const kept = await finish2048(anna, 0, "5x5");
  await finish2048(guest, undefined, "5x5");
  const level = await addLevel(guest, room);
  for (const client of [anna, guest]) {
    await solve(client, level, "drRRurD");
    await client.request("PUT", `${drafts}/same`, { name: client.player.name, code: "", revision: 0 });
  }
  await solve(guest, level, "rdRRurD");

  await expectRefusal(guest.post("/logins", { name: "Anna", password: "not her password" }), 401, "wrong_login");
  expect((await anna.read(classic)).me.match).not.toBe(better.match);
  await logInAs(guest, "Anna");
  await expectRefusal(guest.get("/me"), 401, "login_required");
  for (const period of ["all", "week"]) {
    const { entries } = await anna.read(`${classic}?period=${period}`);
    expect(entries).toMatchObject([{ player: anna.player, match: better.match }]);
  }
  expect((await anna.read("/leaderboards/2048/5x5")).entries).toMatchObject([{ match: kept.match }]);
  expect((await anna.read("/me/export")).results).toHaveLength(7);
  const { solutions } = await anna.read(`/me/solutions?level=${level}`);
  expect(solutions.map(({ code }) => code)).toEqual(["rdRRurD", "drRRurD"]);
  expect((await anna.read(drafts)).drafts.map(({ name }) => name).sort()).toEqual(["Anna", guest.player.name]);
  await logInAs(guest, "Anna"); // A token that has ended is no bar.
});

test("the account goes on with the guest's matches, in memory or not", async ({ server }) => {
  await server.account("Anna");
  const guest = await server.guest();
  const stored = await guest.start("2048", "5x5");
  await server.restart();
  const live = await guest.start("2048");
  await scoreAbove(live, 0);
  await server.anonymous().watch(live.id);
  await untilStored(guest, live);

  const anna = await logInAs(guest, "Anna");
  expect(await live.socket.closed).toBe(1008);
  const again = await anna.join(live.id);
  expect([again.joined.seat, again.latest.state]).toEqual([0, live.latest.state]);
  expect(playersOf(await again.resign())).toEqual(["Anna"]);
  expect(rows(await anna.read(classic))).toEqual(["1 Anna"]);
  expect(playersOf(await (await anna.join(stored.id)).resign())).toEqual(["Anna"]);
});

test("the account takes over the guest's seat in a lobby and in a race", async ({ server }) => {
  await server.account("Anna");
  const [ben, guest] = [await server.account("Ben"), await server.guest()];
  const lobby = await openLobby(ben, "hanoi", "scrambled-3", 3);
  await guest.join(lobby.id);
  const [, other] = await runningRace([guest, ben]);
  const anna = await logInAs(guest, "Anna");

  expect((await anna.join(lobby.id)).joined).toMatchObject({ seat: 1, players: [ben.player, anna.player] });
  const own = await anna.join(other.id);
  for (const view of [own, other]) await sweep(view);
  own.socket.send({ type: "leave", match: own.id });
  const { seats } = await other.resign();
  expect(seats).toMatchObject([{ player: anna.player, rating: { before: 1000 } }, { player: ben.player }]);
});

test("where both sat, the account keeps only its own seat", async ({ server, folder }) => {
  const [anna, guest] = [await server.account("Anna"), await server.guest()];
  const [first, second] = await runningRace([guest, anna]);
  first.socket.send({ type: "resign", match: first.id });
  await second.resign();
  const [, running] = await runningRace([guest, anna]);
  await logInAs(guest, "Anna");

  const own = await anna.join(running.id);
  expect(own.joined.seat).toBe(1);
  expect(playersOf(await own.resign())).toEqual(["Deleted player", "Anna"]);
  expect((await anna.read(`/players/${anna.player.id}`)).recent).toHaveLength(2);
  expect(rows(await anna.read("/ratings/2048"))).toEqual([]);
  for (const { id } of [first, running]) await expectReplayVerifies(server, folder, id);
  expectSoundFile(server);
});

test("an account or a bot that logs into another brings nothing", async ({ server }) => {
  await server.account("Anna");
  const ben = await server.account("Ben");
  for (const client of [ben, await ben.bot("Robo")]) {
    await finish2048(client);
    expect((await (await logInAs(client, "Anna")).read("/me/export")).results).toEqual([]);
    expect((await client.read("/me/export")).results).toHaveLength(1);
  }
});

test("a guest for whose work the account has no room stays whole, and comes along once it has", async ({ server }) => {
  const [anna, guest] = [await server.account("Anna"), await server.guest()];
  for (const client of [anna, guest]) {
    await client.request("PUT", `${drafts}/same`, { name: "Mine", code: "", revision: 0 });
  }
  await addLevel(anna, "#####\n#@$.#\n#####");
  await addLevel(guest, room);
  const owner = `player_id = '${anna.player.id}'`;
  const workOf = async (client) => [
    (await client.read(drafts)).drafts.length,
    (await client.read("/games/sokoban/collections")).collections.filter(({ own }) => own).length,
  ];
  const expectNoRoom = async () => {
    const refused = guest.post("/logins", { name: "Anna", password });
    expect(await expectRefusal(refused, 409, "too_many_uploads")).toContain("no room");
    expect(await workOf(guest)).toEqual([1, 1]);
  };

  // As if earlier guests had filled it.
  sql(server, `UPDATE uploads SET levels = 200000 WHERE ${owner}`);
  await expectNoRoom();
  sql(
    server,
    `UPDATE uploads SET levels = 1;
     WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 99)
     INSERT INTO drafts (player_id, game, variant, id, name, code, revision, saved_at)
     SELECT player_id, game, variant, CAST(n AS TEXT), name, code, revision, saved_at FROM drafts, numbers WHERE ${owner}`,
  );
  await expectNoRoom();

  // The refusal spends neither a recovery code nor a link.
  const { recovery_code } = (await anna.post("/me/recovery-code", { password })).body;
  const recovery = { name: "Anna", recovery_code, new_password: password };
  const ada = await makeAdmin(server, "Ada");
  const link = secretOf((await ada.post(`/admin/players/${anna.player.id}/login-link`)).body.path);
  await expectRefusal(guest.post("/logins/link", { link }), 409, "too_many_uploads");
  await expectRefusal(guest.post("/logins/link", { link, new_password: password }), 409, "too_many_uploads");
  await expectRefusal(guest.post("/recoveries", recovery), 409, "too_many_uploads");
  expect((await guest.enter("/logins/link", { link, bring_guest: false })).player).toEqual(anna.player);
  const recovered = await guest.enter("/recoveries", { ...recovery, bring_guest: false });
  expect(await workOf(guest)).toEqual([1, 1]);

  await recovered.request("DELETE", `${drafts}/1?revision=1`);
  expect(await workOf(await logInAs(guest, "Anna"))).toEqual([100, 2]);
});
