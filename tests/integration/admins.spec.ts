import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { classic, rows } from "../support/accounts";
import { command, firstAdminLink, logOf, makeAdmin, secretOf } from "../support/admins";
import { send } from "../support/client";
import { dump, sql, withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { operations } from "../support/openapi";
import { finish2048, liveMatches } from "../support/play";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { addLevel, room } from "../support/sokoban";

const pathOf = ({ player }) => `/admin/players/${player.id}`;
const rename = (client, name, path = "/me") => client.request("PUT", `${path}/name`, { name });

test("all under /admin is only for an admin, whom the shell makes and unmakes", async ({ server }) => {
  const [ada, ben, guest] = [await makeAdmin(server), await server.account("Ben"), await server.guest()];
  const others = [ben, guest, await ada.bot("Robo")];
  for (const { method, path } of operations.filter(({ path }) => path.startsWith("/api/v1/admin/"))) {
    const target = path.replace("/api/v1", "").replace(/\{\w+\}/g, ben.player.id);
    await expectRefusal(server.anonymous().request(method, target), 401, "login_required");
    for (const client of others) await expectRefusal(client.request(method, target), 403, "forbidden");
  }
  expect([(await ada.read("/me")).admin, (await ben.read("/me")).admin]).toEqual([true, undefined]);
  for (const { player } of others.slice(1)) {
    expect((await command(server, "player", "promote", player.id)).stderr).toContain("Only an account");
  }
  await command(server, "player", "promote", "Ben");
  await command(server, "player", "demote", "Ada");
  await expectRefusal(ada.get("/admin/players"), 403, "forbidden");
  expect(await logOf(ben)).toEqual(["shell promote Ada", "shell promote Ben", "shell demote Ada"]);
});

test("the last admin is not removed by accident", async ({ server }) => {
  const [ada, ben] = [await makeAdmin(server), await makeAdmin(server, "Ben")];
  await expectRefusal(ada.post(`${pathOf(ada)}/ban`), 400, "bad_request");
  await ada.post(`${pathOf(ben)}/ban`);
  for (const act of ["demote", "ban"]) {
    await expectRefusal(ada.post(`${pathOf(ada)}/${act}`), 409, "last_admin");
    expect(await command(server, "player", act, "Ada")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("last admin"),
    });
  }
  await expectRefusal(ada.post("/me/deletion", { password }), 409, "last_admin");

  await ada.post(`${pathOf(ben)}/unban`);
  await Promise.all([ada.post(`${pathOf(ben)}/demote`), ben.post(`${pathOf(ada)}/demote`)]);
  const last = sql(server, "SELECT name FROM players WHERE admin = 1");
  expect(last).toMatch(/^(Ada|Ben)$/);
  expect(await command(server, "player", "demote", last, "--force")).toMatchObject({ status: 0 });
  await server.restart();
  expect(server.stdout).toContain("there is no admin");
});

test("a link that only a terminal gets makes one first admin, and outlives neither that nor its start", async ({
  server,
}) => {
  expect(server.stdout).toContain("tickhall player promote");
  expect(server.stdout + server.log).not.toContain("first-admin");
  const old = secretOf(await firstAdminLink(server));
  const link = secretOf(await firstAdminLink(server));
  expect(server.stdout).toContain(` ${server.url}/first-admin#${link}\n`);
  expect(dump(server) + server.log).not.toContain(link);
  const [anybody, guest, ben] = [server.anonymous(), await server.guest(), await server.account("Ben")];
  await expectRefusal(ben.post("/first-admin", { link: old }), 410, "link_expired");
  await expectRefusal(guest.post("/first-admin", { link }), 403, "account_required");
  await expectRefusal(guest.post("/first-admin/account", { link, name: "Ben", password }), 409, "name_taken");
  expect((await send(server.url, "GET", "/first-admin")).status).toBe(200);
  expect((await anybody.post("/first-admin/check", { link })).status).toBe(204);

  const ada = await guest.enter("/first-admin/account", { link, name: "Ada", password });
  expect(await ada.read("/me")).toMatchObject({ admin: true, player: { id: guest.player.id } });
  await expectRefusal(anybody.post("/first-admin/account", { link, name: "Eve", password }), 410, "link_expired");
  await server.restart();
  await command(server, "player", "demote", "Ada", "--force");
  expect(server.stdout).not.toContain("admin");
  await expectRefusal(ben.post("/first-admin", { link }), 410, "link_expired");

  const next = { link: secretOf(await firstAdminLink(server)) };
  sql(server, "UPDATE admin_links SET expires_at = expires_at - 86400001");
  await expectRefusal(ben.post("/first-admin", next), 410, "link_expired");
  sql(server, "UPDATE admin_links SET expires_at = expires_at + 86400001");
  expect((await ben.post("/first-admin", next)).status).toBe(204);
  expect((await logOf(ben)).at(-1)).toBe("Ben promote Ben");
});

test.describe("while the first admin's password is hashed", () => {
  test.use({ quickPasswords: false });

  test("the loser of a race for the first admin's link is left with no account", async ({ server }) => {
    const link = secretOf(await firstAdminLink(server));
    const signUp = (name) => server.anonymous().post("/first-admin/account", { link, name, password });
    const answers = await Promise.all(["Ada", "Eve"].map(signUp));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 410]);
    expect(sql(server, "SELECT admin FROM players WHERE kind = 'account'")).toBe("1");
  });
});

test.describe("behind a closed door", () => {
  test.use({ flags: "--access members" });

  test("the first admin needs no invitation, and a login link works for a stranger", async ({ server }) => {
    const link = secretOf(await firstAdminLink(server));
    expect((await server.anonymous().post("/first-admin/check", { link })).status).toBe(204);
    const ada = await server.anonymous().enter("/first-admin/account", { link, name: "Ada", password });
    const own = { link: secretOf((await ada.post(`${pathOf(ada)}/login-link`)).body.path) };
    expect((await server.anonymous().post("/logins/link/check", own)).body.player).toEqual(ada.player);
    expect((await server.anonymous().enter("/logins/link", own)).player).toEqual(ada.player);
  });
});

test("an admin finds players by id, beginning and part, in any case, and old ones among many", async ({ server }) => {
  const ada = await makeAdmin(server);
  const [emile, guest] = [
    await server.account("Émile Zola"),
    await server.anonymous().enter("/guests", { name: "Tom 100%" }),
  ];
  await ada.post(`${pathOf(guest)}/ban`);
  const find = async (query) =>
    (await ada.read(`/admin/players?${new URLSearchParams(query)}`)).players.map(({ name }) => name);
  expect(await find({})).toEqual(["Tom 100%", "Émile Zola", "Ada"]);
  expect([await find({ q: "ZOLA" }), await find({ q: "%" }), await find({ q: "_" })]).toEqual([
    ["Émile Zola"],
    ["Tom 100%"],
    [],
  ]);
  expect([await find({ only: "admins" }), await find({ only: "banned", q: "om" })]).toEqual([["Ada"], ["Tom 100%"]]);
  await expectRefusal(ada.get("/admin/players?only=me"), 400, "bad_request");
  await expectRefusal(ada.get("/admin/players/nobody"), 404, "unknown_player");

  sql(
    server,
    `INSERT INTO players (id, kind, name, created_at)
     WITH RECURSIVE numbers (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM numbers WHERE i < 5000)
     SELECT 'new' || i, 'guest', 'Guest ' || i, ${Date.now() + 1000} FROM numbers`,
  );
  for (const q of ["éMI", "zola", emile.player.id]) expect(await find({ q })).toEqual(["Émile Zola"]);
  expect(await find({ q: "tOM" })).toEqual(["Tom 100%"]);
  expect(await ada.read("/admin/players?q=guest&limit=2")).toMatchObject({ players: { length: 2 }, more: true });
});

test("a name that an admin or the shell gives is locked until it is unlocked", async ({ server }) => {
  const [ada, ben, guest] = [await makeAdmin(server), await server.account("Ben"), await server.guest()];
  await ben.start("2048");
  expect((await rename(ada, "Pupil 7", pathOf(ben))).body.player).toMatchObject({ name: "Pupil 7", name_locked: true });
  await expect.poll(async () => (await liveMatches(ada))[0]?.players[0].name).toBe("Pupil 7");
  await expectRefusal(rename(ben, "Ben"), 403, "name_locked");
  await expectRefusal(rename(ada, "ada", pathOf(ben)), 409, "name_taken");
  await ada.post(`${pathOf(ben)}/unlock-name`);
  expect((await rename(ben, "Ben")).status).toBe(200);

  await command(server, "player", "rename", guest.player.id, "Cleo");
  await expectRefusal(rename(guest, "Rude"), 403, "name_locked");
  await expectRefusal(guest.post("/accounts", { name: "Rude", password }), 403, "name_locked");
  await command(server, "player", "unlock-name", guest.player.id);
  expect((await rename(guest, "Clea")).status).toBe(200);
  expect(await logOf(ada, `?player=${ben.player.id}`)).toEqual(["Ada rename Ben Ben → Pupil 7", "Ada unlock_name Ben"]);
});

test.describe("while a login link's password is hashed", () => {
  test.use({ quickPasswords: false });

  test("a login link works once, and sets a password without the old one", async ({ server }) => {
    const [ada, ben, anybody] = [await makeAdmin(server), await server.account("Ben"), server.anonymous()];
    const linkFor = async (player, admin = ada) =>
      secretOf((await admin.post(`${pathOf(player)}/login-link`)).body.path);
    const expectSpent = (link) => expectRefusal(anybody.post("/logins/link", { link }), 410, "link_expired");
    const [replaced, link] = [await linkFor(ben), await linkFor(ben)];
    await expectSpent(replaced);
    expect(dump(server) + server.log).not.toContain(link);
    expect((await anybody.post("/logins/link/check", { link })).body.player).toEqual(ben.player);
    await expectRefusal(anybody.post("/logins/link", { link, new_password: "short" }), 400, "bad_password");

    const socket = await ben.connect();
    const use = () => anybody.post("/logins/link", { link, new_password: "a new password" });
    const answers = await Promise.all([use(), use()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 410]);
    expect(answers.find(({ status }) => status === 201).body.recovery_code).toBeDefined();
    await expectError(socket, "logged_out");
    await anybody.enter("/logins", { name: "Ben", password: "a new password" });

    const guest = await server.guest();
    const guests = await linkFor(guest);
    expect((await anybody.enter("/logins/link", { link: guests })).player).toEqual(guest.player);
    await expectSpent(guests);
    await expectRefusal(ada.post(`${pathOf(await ada.bot("Robo"))}/login-link`), 400, "bad_request");

    const late = await linkFor(ben);
    sql(server, `UPDATE login_links SET expires_at = ${Date.now() - 1}`);
    await expectSpent(late);
    const beforePromotion = await linkFor(ben);
    await ada.post(`${pathOf(ben)}/promote`);
    await expectSpent(beforePromotion);
    const ofFormerAdmin = await linkFor(ben);
    await ada.post(`${pathOf(ada)}/demote`);
    await expectSpent(ofFormerAdmin);
    const cleo = await makeAdmin(server, "Cleo");
    const ofDeletedAdmin = await linkFor(guest, cleo);
    await cleo.post("/me/deletion", { password });
    await expectSpent(ofDeletedAdmin);
  });
});

test("bans and strikes are logged once, and the log forgets a deleted player", async ({ server }) => {
  const [ada, ben] = [await makeAdmin(server), await server.account("Ben")];
  const { match } = await finish2048(ben, 0);
  const socket = await ben.connect();
  for (const _ of [1, 2]) expect((await ada.post(`${pathOf(ben)}/ban`)).body.player.banned).toBe(true);
  expect(await socket.closed).toBe(1008);
  expect(rows(await ada.read(classic))).toEqual([]);
  await ada.post(`${pathOf(ben)}/unban`);
  expect(rows(await ada.read(classic))).toEqual(["1 Ben"]);
  for (const _ of [1, 2])
    expect((await ada.post(`/admin/results/${match}/strike`)).body.seats[0].unranked).toBe("struck");
  expect(rows(await ada.read(classic))).toEqual([]);
  await expectRefusal(ada.post("/admin/results/nothing/strike"), 404, "unknown_match");
  const printed = (await command(server, "player", "reset-password", "Ben")).stdout;

  const acts = ["Ada ban Ben", "Ada unban Ben", `Ada strike Ben ${match}`, "shell reset_password Ben"];
  expect(await logOf(ada)).toEqual(["shell promote Ada", ...acts]);
  const { next } = await ada.read("/admin/log?limit=3");
  expect(await logOf(ada, `?cursor=${next}`)).toEqual(["shell promote Ada", acts[0]]);
  const secrets = { name: "Ben", password: /^password: (.+)$/m.exec(printed)[1] };
  const again = await server.anonymous().enter("/logins", secrets);
  expect((await again.read("/me/export")).admin_acts.map(({ act }) => act)).toEqual(
    acts.map((act) => act.split(" ")[1]),
  );

  await rename(ada, "Benjamin", pathOf(ben));
  await again.post("/me/deletion", secrets);
  expect((await logOf(ada)).at(-1)).toBe("Ada rename Deleted player");
  await server.restart();
  await expect
    .poll(() => sql(server, "SELECT DISTINCT subject_id || detail FROM admin_acts WHERE id > 1"))
    .toBe("deleted");
  expect((await logOf(ada)).at(-1)).toBe("Ada rename Deleted player");
});

test("an admin installs and removes a collection as the shell does", async ({ server, folder }) => {
  const ada = await makeAdmin(server);
  const file = `${room}\n#####\n#@$ #\n#####\n`;
  const path = "/admin/sokoban/collections";
  const { body } = await ada.post(`${path}?name=Homework`, file);
  expect(body).toMatchObject({ new: true, levels: 1, skipped: [{ position: 2 }] });
  const installed = async () =>
    (await ada.read("/games/sokoban/collections")).collections.filter((each) => !each.built_in);
  expect(await installed()).toMatchObject([{ id: body.collection, about: { title: "Homework" } }]);
  writeFileSync(join(folder, "Homework.sok"), file);
  const { stdout } = await command(server, "sokoban", "import", join(folder, "Homework.sok"), "--json");
  expect(JSON.parse(stdout)).toMatchObject({ collection: body.collection, new: false });
  await expectRefusal(ada.post(path, "No levels here."), 400, "bad_file");
  expect((await ada.request("DELETE", `${path}/${body.collection}`)).status).toBe(204);
  await expectRefusal(ada.request("DELETE", `${path}/${body.collection}`), 404, "unknown_collection");
  expect(await installed()).toEqual([]);
  expect((await logOf(ada)).slice(1)).toEqual(
    ["Ada install", "shell install", "Ada remove"].map((act) => `${act}_collection ${body.collection}`),
  );
});

test("an admin sees who is playing, puzzles too, and when the server is unwell", async ({ server }) => {
  const [ada, ben] = [await makeAdmin(server), await server.account("Ben")];
  const [listed] = (await ben.read("/games/sokoban/variants")).variants;
  const puzzle = await ben.start("sokoban", listed.id);
  await ben.start("sokoban", await addLevel(ben, room));
  const { playing } = await ada.read("/admin/playing");
  const row = { game: "sokoban", players: [ben.player], taken: 1 };
  expect(playing).toEqual(expect.arrayContaining([row, { ...row, match: puzzle.id, variant: listed.id }]));
  const health = await ada.read("/admin/health");
  expect([health.fault, health.sockets, health.matches, health.servers]).toEqual([undefined, 2, 2, 1]);
  const faultyPart = async () => (await ada.read("/admin/health")).fault?.part ?? "none";
  await withWriteLock(server, () => expect.poll(faultyPart).toMatch(/storage|database/));
});
