import { join } from "node:path";
import { classic } from "../support/accounts";
import { CookieJar } from "../support/cookie-jar";
import { expect, test } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password, Server } from "../support/server";
import { Socket } from "../support/socket";

const anna = { name: "Anna", password };
const meantFor = (id: string) => ({ "Tickhall-Player": id });

/** A guest with one result, in a browser whose cookie has the name that version 0.1.0 gave. */
async function guestWhoPlayed(server: Server) {
  const guest = await server.guest();
  await finish2048(guest, 0);
  const jar = new CookieJar();
  jar.cookies.set("tickhall_login", { value: guest.token, lasting: true });
  return { guest: guest.player, jar };
}

test("a request or a socket that is meant for another player is refused, and changes nothing", async ({ server }) => {
  const [first, second] = [await server.account("Anna"), await server.account("Ben")];
  const drafts = "/me/drafts/manufactoria/one-colour";
  for (const [method, path, body] of [
    ["PUT", `${drafts}/a`, { name: "Hers", code: "c12:6f3;", revision: 0 }],
    ["PUT", "/me/name", { name: "Anna B" }],
    ["GET", "/me/export"],
    ["DELETE", "/logins/current"],
    ["POST", "/guests"],
  ] as const) {
    await expectRefusal(second.request(method, path, body, meantFor(first.player.id)), 409, "other_player");
  }
  const address = `${server.url.replace("http", "ws")}/api/v1/ws?player=${first.player.id}`;
  await expect(Socket.open(address, { Authorization: `Bearer ${second.token}` })).rejects.toThrow("409 other_player");
  await expect(Socket.open(address, {})).rejects.toThrow("401 login_required");
  await (await Socket.open(address, { Authorization: `Bearer ${first.token}` })).close();

  expect((await second.get("/me", meantFor(second.player.id))).body).toEqual({ player: second.player });
  expect((await second.read(drafts)).drafts).toEqual([]);
});

test("a request for nobody reads as a stranger, and replaces no login", async ({ server }) => {
  const { jar, guest } = await guestWhoPlayed(server);
  expect((await jar.request(server, "GET", classic, undefined, meantFor("nobody"))).body.me).toBeNull();
  await expectRefusal(jar.request(server, "POST", "/guests", undefined, meantFor("nobody")), 409, "other_player");
  expect(await jar.player(server)).toEqual(guest);
});

for (const path of ["/logins", "/accounts", "/recoveries"]) {
  test(`POST ${path} can leave the guest, who is back after the logout`, async ({ server }) => {
    const { jar, guest } = await guestWhoPlayed(server);
    const made = path === "/accounts" ? {} : (await server.anonymous().post("/accounts", anna)).body;
    const body = { ...anna, recovery_code: made.recovery_code, new_password: password, bring_guest: false };
    await expectRefusal(jar.request(server, "POST", path, { ...body, bring_guest: "no" }), 400, "bad_request");
    const account = await jar.enter(server, path, body);
    expect(await jar.player(server)).toEqual(account);
    expect((await jar.request(server, "GET", classic)).body.me).toBeNull();

    await jar.logOut(server);
    expect(await jar.player(server)).toEqual(guest);
    expect((await jar.request(server, "GET", classic)).body.me.player).toEqual(guest);
  });
}

test("a login brings the guest and lasts, unless it is asked not to", async ({ server }) => {
  const [{ player }] = [await server.account("Anna"), await server.account("Ben")];
  const { jar } = await guestWhoPlayed(server);
  await jar.enter(server, "/logins", anna);
  jar.closeBrowser();
  expect((await jar.request(server, "GET", classic)).body.me.player).toEqual(player);

  const ben = await jar.enter(server, "/logins", { name: "Ben", password, remember: false });
  expect(await jar.player(server)).toEqual(ben);
  jar.closeBrowser();
  expect([...jar.cookies]).toEqual([]);
});

test("servers that differ only in port each keep their own login", async ({ server, folder }) => {
  const other = new Server(join(folder, "other"));
  await other.start();
  try {
    const jar = new CookieJar();
    const guests = [await jar.enter(server, "/guests"), await jar.enter(other, "/guests")];
    expect([await jar.player(server), await jar.player(other)]).toEqual(guests);

    await other.stop();
    other.port = 0;
    await other.start();
    await jar.enter(server, "/accounts", anna);
    await jar.logOut(server);
    expect([await jar.player(server), await jar.player(other)]).toEqual([undefined, guests[1]]);
    expect(jar.cookies.size).toBe(1);
  } finally {
    await other.stop();
  }
});

test("a visit renews the cookie, and moves one of version 0.1.0 out of other servers' way", async ({ server }) => {
  const { jar, guest } = await guestWhoPlayed(server);
  for (let visit = 0; visit < 2; visit++) {
    const { headers, body } = await jar.request(server, "GET", "/me");
    expect(body.player).toEqual(guest);
    expect(headers["set-cookie"]?.[0]).toContain(`Max-Age=${400 * 86_400}`);
    expect([...jar.cookies.keys()]).toEqual([expect.stringMatching(/^tickhall_login_\w+$/)]);
  }
});
