import { dump, sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { joinGroup, logInByCard, makeCards, makeGroup, makePupils, nameList } from "../support/groups";
import { accountsNamed } from "../support/ratings";
import { expectError, expectRefusal } from "../support/refusals";
import { password, Server } from "../support/server";

const playersIn = (server) => Number(sql(server, "SELECT count(*) FROM players"));
const promote = (server, name) => sql(server, `UPDATE players SET admin = 1 WHERE name = '${name}'`);

test("each faulty name says its line and why, and then no account is made", async ({ server }) => {
  const [anna] = await accountsNamed(server, "Anna", "Ben");
  const group = await makeGroup(anna);
  const typed = ["Cara Lee", "\u00a0", "CARA  lee", "ben", "Anna", "Admin", "fuck", "x", "y".repeat(600), "张伟"];
  const list = { names: typed.map((name, index) => ({ name, line: index + 3 })) };
  const { faults } = (await anna.post(`${group.path}/accounts/check`, list)).body;
  expect(faults.map(({ line, key }) => `${line} ${key}`)).toEqual([
    "4 line_blank",
    "5 line_repeats",
    "6 name_taken",
    "7 line_is_member",
    "8 name_reserved",
    "9 rude_word",
    "10 name_length",
    "11 name_length",
  ]);
  expect(faults[1].message).toContain("line 3");
  expect((await anna.post(`${group.path}/accounts`, list)).body.error).toMatchObject({
    code: "bad_list",
    message: "No account was made. Line 4: It has no name.",
    details: { faults },
  });
  await expectRefusal(anna.post(`${group.path}/accounts`, nameList()), 400, "bad_list");
  await expectRefusal(anna.post(`${group.path}/accounts`, { ...nameList("Dora"), key: "1" }), 400, "bad_request");
  expect(playersIn(server)).toBe(2);
});

test.describe("while a hash takes its real time", () => {
  test.use({ quickPasswords: false });

  test("a request that is sent again gives the same cards, which last, and are not stored", async ({ server }) => {
    const anna = await server.account("Anna");
    const group = await makeGroup(anna);
    const order = () => makeCards(anna, group, ["Cara Lee", "张伟"], { key: "one and the same key" });
    const [cards, twin] = await Promise.all([order(), order()]);
    expect(twin).toEqual(cards);
    await server.restart();
    expect(await order()).toEqual(cards);
    expect(playersIn(server)).toBe(3);
    expect(cards[0].password).not.toBe(cards[1].password);
    for (const card of [...cards, ...cards]) expect((await logInByCard(server, card)).player).toEqual(card.player);
    expect(dump(server)).not.toContain(cards[0].password);
    await expectRefusal(server.anonymous().post("/accounts", { name: "cara lee", password }), 409, "name_taken");

    const [old] = cards;
    const pupil = await logInByCard(server, old);
    const socket = await pupil.connect();
    const { recovery_code } = (await pupil.post("/me/recovery-code", { password: old.password })).body;
    const renew = () =>
      anna.post(`${group.path}/cards`, { players: [old.player.id], key: "another key, for one card" });
    const [card] = (await renew()).body.cards;
    await expectError(socket, "logged_out");
    const name = old.player.name;
    await expectRefusal(server.anonymous().post("/logins", { name, password: old.password }), 401, "wrong_login");
    const recovery = server.anonymous().post("/recoveries", { name, recovery_code, new_password: password });
    await expectRefusal(recovery, 401, "wrong_login");
    const again = await logInByCard(server, card);
    expect((await renew()).body.cards).toEqual([card]);
    expect((await again.post("/me/deletion", { password: card.password })).status).toBe(204);
  });
});

test("a card is not spoilt by another name, and a new card undoes another password", async ({ server }) => {
  const [anna, ben] = await accountsNamed(server, "Anna", "Ben");
  const group = await makeGroup(anna);
  await joinGroup(ben, group);
  const [card] = await makeCards(anna, group, ["Cara Le"]);
  const pupil = await logInByCard(server, card);
  const rename = (by, { player }, name) => by.request("PUT", `${group.path}/members/${player.id}`, { name });
  await expectRefusal(pupil.request("PUT", "/me/name", { name: "Dragon" }), 403, "in_care");
  await expectRefusal(rename(pupil, card, "Dragon"), 403, "not_owner");
  await expectRefusal(rename(anna, ben, "Dragon"), 403, "not_in_care");
  await expectRefusal(rename(anna, card, "ben"), 409, "name_taken");
  expect((await rename(anna, card, "Cara Lee")).status).toBe(200);
  await logInByCard(server, { ...card, player: { name: "Cara Lee" } });

  expect((await pupil.request("PUT", "/me/password", { ...card, new_password: password })).status).toBe(204);
  const { cards } = (await anna.post(`${group.path}/cards`, { players: [card.player.id] })).body;
  await expectRefusal(pupil.get("/me"), 401, "login_required");
  await expectRefusal(server.anonymous().post("/logins", { name: "Cara Lee", password }), 401, "wrong_login");
  const again = await logInByCard(server, cards[0]);
  await again.request("DELETE", `${group.path}/members/${card.player.id}`);
  expect((await again.request("PUT", "/me/name", { name: "Dragon" })).status).toBe(200);
});

test("an owner gives a new card only to an account that they made, and that is still in their care", async ({
  server,
}) => {
  const [anna, ben, cara] = await accountsNamed(server, "Anna", "Ben", "Cara");
  const [group, club] = [await makeGroup(anna), await makeGroup(cara, "Club")];
  for (const joiner of [ben, cara]) await joinGroup(joiner, group);
  const setOwner = (by, { path }, { player }, owner) => by.request("PUT", `${path}/members/${player.id}`, { owner });
  await setOwner(anna, group, ben, true);
  const [bens] = await makeCards(ben, group, ["Made by Ben"]);
  const names = ["Kept", "Promoted", "Linked", "Returned", "Former owner", "Gone"];
  const [kept, promoted, linked, returned, former, gone] = await makePupils(server, anna, group, ...names);
  promote(server, "Promoted");
  sql(server, `INSERT INTO identities VALUES ('https://id.example', 's', '${linked.player.id}', 0)`);
  for (const leaver of [returned, gone]) await leaver.request("DELETE", `${group.path}/members/${leaver.player.id}`);
  await joinGroup(returned, group);
  for (const owner of [true, false]) await setOwner(anna, group, former, owner);

  const give = (...some) => anna.post(`${group.path}/cards`, { players: some.map(({ player }) => player.id) });
  for (const other of [anna, cara, bens, promoted, linked, returned, former]) {
    await expectRefusal(give(kept, other), 403, "not_in_care");
  }
  await expectRefusal(give(gone), 404, "unknown_player");
  expect((await kept.get("/me")).status).toBe(200);
  const { members } = await anna.read(group.path);
  expect(members.filter(({ made }) => made?.may_get_card).map(({ player }) => player.name)).toEqual(["Kept"]);
  expect((await kept.read(group.path)).members.filter(({ made }) => made)).toEqual([]);

  // A card must never be a way into the ownership of another group.
  await expectRefusal(kept.post("/groups", { name: "Ours" }), 403, "in_care");
  await joinGroup(kept, club);
  await expectRefusal(setOwner(cara, club, kept, true), 403, "in_care");
  expect((await give(kept)).status).toBe(201);
});

test("behind a closed door, each account takes a use of an invitation, unless an admin makes it", async ({
  server,
}) => {
  const [anna, ben] = await accountsNamed(server, "Anna", "Ben");
  promote(server, "Anna");
  await server.stop();
  const closed = new Server(server.dataFolder, ["--access", "members"]);
  closed.port = server.port;
  await closed.start();
  try {
    const group = await makeGroup(ben);
    const add = (invite, ...names) => ben.post(`${group.path}/accounts`, { ...nameList(...names), invite });
    const { code } = (await anna.post("/admin/invites", { uses: 2 })).body;
    await expectRefusal(add(undefined, "Cara"), 403, "not_invited");
    await expectRefusal(add(group.code, "Cara"), 403, "not_invited");
    await expectRefusal(add(code, "Cara", "Dora", "Emil"), 403, "not_invited");
    expect(playersIn(server)).toBe(2);
    const order = () => makeCards(ben, group, ["Cara", "Dora"], { invite: code, key: "one and the same key" });
    const cards = await order();
    expect(await order()).toEqual(cards);
    await logInByCard(server, cards[0]);
    await expectRefusal(add(code, "Emil"), 403, "not_invited");
    await makeCards(anna, await makeGroup(anna), ["Emil"]);
  } finally {
    await closed.stop();
  }
});
