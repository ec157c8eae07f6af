import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { joinGroup, makeGroup, nameList } from "../support/groups";
import { accountsNamed } from "../support/ratings";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const roster = async (client, { path }) =>
  (await client.read(path)).members.map(({ player, role }) => `${player.name} ${role}`);

test("a group is joined by its code, run by its owners, and unknown to everybody else", async ({ server }) => {
  const [anna, ben, cara] = await accountsNamed(server, "Anna", "Ben", "Cara");
  const group = await makeGroup(anna, "  七年级  <b>二班</b> ");
  const { path, code } = group;
  expect(group).toMatchObject({ name: "七年级 <b>二班</b>", code: expect.stringMatching(/^\d{10}$/) });
  const spaced = encodeURIComponent(`${code.slice(0, 5)} ${code.slice(5)}`);
  expect(await server.anonymous().read(`/group-codes/${spaced}`)).toEqual({
    group: { id: group.id, name: group.name },
  });
  await joinGroup(ben, group);
  await joinGroup(ben, group);
  await server.restart();
  expect(await roster(ben, group)).toEqual(["Anna owner", "Ben member"]);
  expect((await ben.read("/groups")).groups).toEqual([{ id: group.id, name: group.name, role: "member", members: 2 }]);

  const ownersActs: [string, string, object?][] = [
    ["PUT", "/name", { name: "Mine" }],
    ["POST", "/code"],
    ["PUT", `/members/${ben.player.id}`, { owner: true }],
    ["DELETE", `/members/${anna.player.id}`],
    ["POST", "/accounts/check", nameList("Dora")],
    ["POST", "/accounts", nameList("Dora")],
    ["POST", "/cards", { players: [anna.player.id] }],
    ["DELETE", ""],
  ];
  for (const [method, tail, body] of ownersActs) {
    await expectRefusal(ben.request(method, path + tail, body), 403, "not_owner");
    await expectRefusal(cara.request(method, path + tail, body), 404, "unknown_group");
  }
  expect((await cara.get(path)).text).toBe((await cara.get("/groups/nothing")).text);

  const other = await makeGroup(cara);
  const renewed = (await anna.post(`${path}/code`)).body.group.code;
  for (const wrong of [code, other.code, ""]) {
    await expectRefusal(cara.post(`${path}/members`, { code: wrong }), 404, "unknown_group");
  }
  await joinGroup(cara, { path, code: renewed });
  expect((await anna.request("DELETE", `${path}/members/${cara.player.id}`)).status).toBe(204);
  await expectRefusal(cara.get(path), 404, "unknown_group");

  const self = `${path}/members/${anna.player.id}`;
  await expectRefusal(anna.request("DELETE", self), 409, "last_owner");
  await expectRefusal(anna.request("PUT", self, { owner: false }), 409, "last_owner");
  await anna.request("PUT", `${path}/members/${ben.player.id}`, { owner: true });
  expect((await anna.request("DELETE", self)).status).toBe(204);
  for (const name of [" ", "x".repeat(61), "fuck"]) {
    await expectRefusal(ben.request("PUT", `${path}/name`, { name }), 400, "bad_name");
  }
  expect((await ben.request("PUT", `${path}/name`, { name: "Chess" })).body.group.name).toBe("Chess");
  expect((await ben.request("DELETE", path)).status).toBe(204);
  await expectRefusal(ben.get(`/group-codes/${renewed}`), 404, "unknown_group");
});

test("a guest's groups go to their account, and a group goes with its last owner only if nobody else is in it", async ({
  server,
}) => {
  const [anna, ben] = await accountsNamed(server, "Anna", "Ben");
  const [alone, shared] = [await makeGroup(anna, "Alone"), await makeGroup(anna, "Shared")];
  const guest = await server.guest();
  await expectRefusal(guest.post("/groups", { name: "Guests" }), 403, "account_required");
  await expectRefusal((await ben.bot("Robo")).post(`${alone.path}/members`, alone), 403, "account_required");
  for (const group of [alone, shared]) await joinGroup(guest, group);
  const promote = ({ player }) => anna.request("PUT", `${shared.path}/members/${player.id}`, { owner: true });
  await expectRefusal(promote(guest), 403, "account_required");
  await guest.enter("/logins", { name: "Ben", password });
  await promote(ben);
  expect((await ben.read("/me/export")).groups).toMatchObject([
    { name: "Alone", role: "member" },
    { name: "Shared", role: "owner" },
  ]);

  const refused = await anna.post("/me/deletion", { password });
  expect([refused.status, refused.body.error]).toMatchObject([409, { code: "last_owner", values: { name: "Alone" } }]);
  expect(await roster(anna, alone)).toEqual(["Anna owner", "Ben member"]);
  await ben.request("DELETE", `${alone.path}/members/${ben.player.id}`);
  expect((await anna.post("/me/deletion", { password })).status).toBe(204);
  await expectRefusal(ben.post(`${alone.path}/members`, alone), 404, "unknown_group");
  await server.restart();
  await expect.poll(async () => (await ben.read("/groups")).groups).toMatchObject([{ name: "Shared", members: 1 }]);
  await expect.poll(() => sql(server, "SELECT name FROM groups")).toBe("Shared");
});

test("whoever is removed stays out until the code is renewed, also by way of a guest", async ({ server }) => {
  const [anna, ben, cara, dora] = await accountsNamed(server, "Anna", "Ben", "Cara", "Dora");
  const group = await makeGroup(anna);
  const expectOut = (player) => expectRefusal(player.post(`${group.path}/members`, group), 403, "removed");
  const [caras, bens] = [await server.guest(), await server.guest()];
  for (const player of [ben, caras, dora]) {
    await joinGroup(player, group);
    await anna.request("DELETE", `${group.path}/members/${player.player.id}`);
    await expectOut(player);
  }
  await caras.enter("/logins", { name: "Cara", password });
  await expectOut(cara);
  await joinGroup(bens, group);
  await bens.enter("/logins", { name: "Ben", password });
  expect(await roster(anna, group)).toEqual(["Anna owner"]);
  expect((await cara.read("/me/export")).group_removals).toMatchObject([{ group: group.id }]);

  await dora.post("/me/deletion", { password });
  await server.restart();
  await expect.poll(() => sql(server, "SELECT count(*) FROM group_removals")).toBe("2");
  await expectOut(ben);
  const { code } = (await anna.post(`${group.path}/code`)).body.group;
  for (const player of [ben, cara]) await joinGroup(player, { ...group, code });
});

test("the size of a group, the groups of an owner and guesses at codes are limited", async ({ server }) => {
  const anna = await server.account("Anna");
  const group = await makeGroup(anna);
  const pupils = (from: number, count: number) =>
    nameList(...Array.from({ length: count }, (_, index) => `Pupil ${from + index}`));
  const add = (from: number, count: number) => anna.post(`${group.path}/accounts`, pupils(from, count));
  await expectRefusal(add(0, 201), 400, "bad_list");
  for (const from of [0, 200]) expect((await add(from, 200)).status).toBe(201);
  expect((await add(400, 100)).body.error).toMatchObject({ code: "group_full", values: { most: 500, room: 99 } });
  expect((await add(400, 99)).status).toBe(201);
  await expectRefusal((await server.guest()).post(`${group.path}/members`, group), 409, "group_full");

  for (let owned = 1; owned < 50; owned++) await makeGroup(anna);
  await expectRefusal(anna.post("/groups", { name: "One more" }), 409, "too_many_groups");
  expect(sql(server, "SELECT count(*) FROM groups")).toBe("50");

  const guesses = await Promise.all(Array.from({ length: 130 }, (_, code) => anna.get(`/group-codes/${code}`)));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([404, 429]));
});
