import { send } from "../support/client";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { lobbyWhere } from "../support/large-matches";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { openLobby } from "../support/together";

const rename = (client, name: string) => client.request("PUT", "/me/name", { name });

test("a guest has a name of their choice, is marked, and cannot take an account's", async ({ server }) => {
  const anybody = server.anonymous();
  await server.account("Anna");
  const tom = await anybody.enter("/guests", { name: " Tom  B " });
  expect(tom.player).toMatchObject({ name: "Tom B", guest: true });
  const other = await anybody.enter("/guests", {});
  expect(other.player.name).toMatch(/^Guest \d{4}$/);

  for (const [name, status, code] of [
    ["\u0410nna", 409, "name_taken"],
    ["Admin", 409, "name_taken"],
    ["游客 1234", 409, "name_taken"],
    ["x", 400, "bad_name"],
  ] as const) {
    await expectRefusal(anybody.post("/guests", { name }), status, code);
    await expectRefusal(rename(other, name), status, code);
  }
  await expectRefusal(anybody.post("/guests", { name: 7 }), 400, "bad_request");
  expect(Number(sql(server, "SELECT count(*) FROM players WHERE kind = 'guest'"))).toBe(2);

  const lobby = await openLobby(tom, "2048", "classic", 3);
  await other.join(lobby.id);
  expect((await rename(other, "Tom B")).body.player).toEqual({ id: other.player.id, name: "Tom B", guest: true });
  await lobbyWhere(lobby, ({ players }) => players[1]?.name === "Tom B");
  await (await server.guest()).join(lobby.id);
  const preview = async () => (await send(server.url, "GET", `/watch/${lobby.id}`)).text;
  await expect.poll(preview).toMatch(/played by Tom B \(guest\), Tom B \(guest\), Guest \d{4}\./);
});

test("a guest's name is nobody's until they make an account of it", async ({ server }) => {
  const named = () => server.anonymous().enter("/guests", { name: "Tom" });
  const [first, second] = [await named(), await named()];
  await expectRefusal(server.anonymous().post("/logins", { name: "Tom", password }), 401, "wrong_login");
  const account = await second.enter("/accounts", { name: "Tom", password });
  expect(account.player).toEqual({ id: second.player.id, name: "Tom" });
  await expectRefusal(first.post("/accounts", { name: "Tom", password }), 409, "name_taken");
  expect((await first.read("/me")).player).toEqual(first.player);
});

test("a guest whose name is locked keeps it, in an account too", async ({ server }) => {
  const guest = await server.anonymous().enter("/guests", { name: "Tom" });
  sql(server, "UPDATE players SET name_locked = 1");
  expect((await rename(guest, "Tim")).body.error.code).toBe("name_locked");
  expect((await guest.post("/accounts", { name: "Tim", password })).body.error.code).toBe("name_locked");
  const account = await guest.enter("/accounts", { name: "Tom", password });
  expect((await rename(account, "Tim")).body.error.code).toBe("name_locked");
});
