import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, move, moveOnce } from "../support/play";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";

test("each guest is a new player with a login", async ({ server }) => {
  const [first, second] = [await server.guest(), await server.guest()];
  expect(first.player).toMatchObject({ guest: true });
  expect(first.player.id).not.toBe(second.player.id);
  expect(await first.read("/me")).toEqual({ player: first.player });
  expect(await second.read("/me")).toEqual({ player: second.player });
});

test("an account logs in on another device, also after a restart", async ({ server }) => {
  const laptop = await server.account("Anna");
  expect(laptop.player).toEqual({ id: expect.any(String), name: "Anna" });
  await server.restart();
  const phone = await server.login("Anna");
  expect(phone.token).not.toBe(laptop.token);
  expect(await phone.read("/me")).toEqual({ player: laptop.player });
  expect(await laptop.read("/me")).toEqual({ player: laptop.player });
});

test("a wrong password and an unknown name get the same refusal", async ({ server }) => {
  await server.account("Anna");
  const logIn = (name) => server.anonymous().post("/logins", { name, password: "not the password" });
  const message = await expectRefusal(logIn("Anna"), 401, "wrong_login");
  expect(await expectRefusal(logIn("Nobody"), 401, "wrong_login")).toBe(message);
});

test("a guest's name opens no login", async ({ server }) => {
  const { name } = (await server.guest()).player;
  await expectRefusal(server.anonymous().post("/logins", { name, password }), 401, "wrong_login");
});

test("a guest who makes an account keeps results, match and socket, and gets a new token", async ({ server }) => {
  const guest = await server.guest();
  const earlier = await finish2048(guest, 0);
  const match = await guest.start("2048", "crowded");

  const account = await guest.enter("/accounts", { name: "Anna", password });
  expect(account.player).toEqual({ id: guest.player.id, name: "Anna" });
  await expectRefusal(guest.get("/me"), 401, "login_required");
  const { entries } = await account.read("/leaderboards/2048/classic");
  expect(entries).toMatchObject([{ player: account.player, match: earlier.match }]);

  await moveOnce(match);
  expect((await match.resign()).seats[0].player).toEqual(account.player);
});

test("logging out of a new account closes the sockets that it had as a guest", async ({ server }) => {
  const guest = await server.guest();
  const socket = await guest.connect();
  const account = await guest.enter("/accounts", { name: "Anna", password });
  await account.logOut();
  await expectError(socket, "logged_out");
});

test("a guest whose name is refused stays logged in", async ({ server }) => {
  await server.account("Anna");
  const guest = await server.guest();
  await expectRefusal(guest.post("/accounts", { name: "Anna", password }), 409, "name_taken");
  expect(await guest.read("/me")).toEqual({ player: guest.player });
});

test("making a second account leaves the first as it was", async ({ server }) => {
  const anna = await server.account("Anna");
  const bruno = await anna.enter("/accounts", { name: "Bruno", password });
  expect(bruno.player.id).not.toBe(anna.player.id);
  expect((await server.login("Anna")).player).toEqual(anna.player);
});

test("logging out ends that login and its sockets, and no other", async ({ server }) => {
  const laptop = await server.account("Anna");
  const phone = await server.login("Anna");
  const match = await laptop.start("2048");
  const [idleTab, phoneSocket] = [await laptop.connect(), await phone.connect()];

  expect((await laptop.logOut()).status).toBe(204);
  match.send(move("left"));
  for (const socket of [match.socket, idleTab]) {
    await expectError(socket, "logged_out");
    expect(await socket.closed).toBe(1008);
  }
  await expectRefusal(laptop.get("/me"), 401, "login_required");
  await expect(laptop.connect()).rejects.toThrow("401");
  await phoneSocket.join(match.id);

  await server.restart();
  await expectRefusal(laptop.get("/me"), 401, "login_required");
});

test("what needs a login is refused without one", async ({ server }) => {
  const nobody = server.anonymous();
  await expectRefusal(nobody.get("/me"), 401, "login_required");
  await expectRefusal(nobody.get("/me/matches"), 401, "login_required");
  for (const Authorization of ["Bearer made-up", "Bearer", "Basic YTpi"]) {
    await expectRefusal(nobody.get("/me", { Authorization }), 401, "login_required");
  }
  const { token } = await server.guest();
  await expectRefusal(nobody.get(`/me?token=${token}`), 401, "login_required");
});

test("no token, password or recovery code is stored or logged in the clear", async ({ server }) => {
  const guest = await server.guest();
  const { body: account } = await server.anonymous().post("/accounts", { name: "Annabella", password });
  const login = await server.login("Annabella");
  await finish2048(login);
  // The dump shows blobs in hex, which would give away a token stored as raw bytes.
  const rows = dump(server);
  await server.kill();

  const names = server.onPostgres ? [] : readdirSync(server.dataFolder);
  const files = names.map((name) => readFileSync(join(server.dataFolder, name), "latin1"));
  const kept = [...files, rows, server.log].join("\n");
  expect(kept.includes("Annabella") && kept.includes("$argon2id$")).toBe(true);
  const secrets = [guest.token, account.token, login.token, account.recovery_code, password];
  const inHex = secrets.map((secret) => Buffer.from(secret).toString("hex"));
  expect([...secrets, ...inHex].filter((secret) => kept.includes(secret))).toEqual([]);
});

test("passwords are 8 to 256 characters, with no other rule", async ({ server }) => {
  const register = (name, password) => server.anonymous().post("/accounts", { name, password });
  for (const refused of ["", "1234567", "é".repeat(7), "a".repeat(257)]) {
    expect(await expectRefusal(register("Anna", refused), 400, "bad_password")).toMatch(/8.*256/);
  }
  for (const [name, password] of Object.entries({ Anna: "        ", Bruno: "鍵".repeat(256), Clara: "nul\0here" })) {
    expect((await register(name, password)).status).toBe(201);
    expect((await server.anonymous().post("/logins", { name, password })).status).toBe(201);
    const almost = `${password.slice(0, -1)}x`;
    await expectRefusal(server.anonymous().post("/logins", { name, password: almost }), 401, "wrong_login");
  }
});
