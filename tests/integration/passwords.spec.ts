import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dump, sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

test.use({ quickPasswords: false });

const logIn = (server, typed: string, name = "Anna") => server.anonymous().post("/logins", { name, password: typed });
const recover = (server, recovery_code: string) =>
  server.anonymous().post("/recoveries", { name: "Anna", recovery_code, new_password: password });

const composed = "café crème".normalize("NFC");
const decomposed = composed.normalize("NFD");

test("a password is stored as Argon2id, at two passes over 64 MiB", async ({ server }) => {
  await server.account("Anna");
  expect(dump(server)).toContain("$argon2id$v=19$m=65536,t=2,p=1$");
});

test("a password is the same however its accents and its width are typed", async ({ server }) => {
  for (const [name, first, second] of [
    ["Anna", composed, decomposed],
    ["Ben", decomposed, composed],
    ["Cleo", "密码，ｐａｓｓ１２", "密码,pass12"],
  ]) {
    await server.anonymous().enter("/accounts", { name, password: first });
    expect((await logIn(server, second, name)).status, name).toBe(201);
  }
  await expectRefusal(logIn(server, "cafe creme"), 401, "wrong_login");
  await expectRefusal(logIn(server, "\u0301".repeat(30_000)), 401, "wrong_login");
});

test("a token, a cookie, passwords and a recovery code that version 0.1.0 stored still work", async ({ server }) => {
  // These rows are what that version wrote for the secrets below.
  const argon2 = "$argon2id$v=19$m=65536,t=2,p=1";
  sql(
    server,
    `INSERT INTO players (id, kind, name, created_at, password_hash, recovery_hash) VALUES
       ('wgy58hvf26y0dr', 'account', 'Anna', 0,
        '${argon2}$R4QcRBeF9fcD+Qc+90p+Hg$Zp3cazNkBvd4pUL7GGlN7BIQS0LOt1W3YJ2ksl17sqs',
        'd173f56d019dca8651aa3f0c5183bac0474afd548406940a66099a36147721ff'),
       ('fzwtd6kzdehdk7', 'account', 'Ben', 0,
        '${argon2}$NcpGUbXf7D/5ZKNLBwRhqw$Th30fO8yY7dr0U5nQr4Uhfj4JFFFjaII+dKGgK2u6l4', NULL);
     INSERT INTO name_keys VALUES ('anna', 'wgy58hvf26y0dr'), ('ben', 'fzwtd6kzdehdk7');
     INSERT INTO logins VALUES ('login', '9e6811704b3439267fe19277c4b1563456fc5b2d28d45b4e492dddcdc90de2af',
                                'wgy58hvf26y0dr', 0, ${Date.now()})`,
  );
  const token = "phq3hvbve90txy56n265c27cr4s8w3qmyjefav0t";
  for (const headers of [{ Authorization: `Bearer ${token}` }, { Cookie: `tickhall_login=${token}` }]) {
    expect((await server.anonymous().get("/me", headers)).body.player.name).toBe("Anna");
  }
  expect((await logIn(server, decomposed)).status).toBe(201);
  expect((await logIn(server, "ｐａｓｓ，ｗｏｒｄ", "Ben")).status).toBe(201);
  expect((await logIn(server, composed)).status).toBe(201);
  expect((await recover(server, "cpak2-a9rmm-exf8v-w8gtw")).status).toBe(201);
});

test("a login with too little memory is busy, is logged, and counts as no failure", async ({ server }) => {
  const status = () => readFileSync(`/proc/${server.pid}/status`, "utf8");
  const limit = (bytes: number | string) => execFileSync("prlimit", [`--pid=${server.pid}`, `--data=${bytes}:`]);
  await server.account("Anna");
  limit((Number(/VmData:\s+(\d+)/.exec(status())[1]) + 32 * 1024) * 1024);
  for (let tries = 0; tries < 12; tries++) await expectRefusal(logIn(server, password), 503, "busy");
  await expectRefusal(server.anonymous().post("/accounts", { name: "Ben", password }), 503, "busy");
  await expect.poll(() => server.log).toContain("not enough memory");
  limit("unlimited");
  expect((await logIn(server, password)).status).toBe(201);
});

test("the password gives a new recovery code, which replaces the old", async ({ server }) => {
  const old = (await server.anonymous().post("/accounts", { name: "Anna", password })).body.recovery_code;
  const anna = await server.login("Anna");
  await expectRefusal(anna.post("/me/recovery-code", { password: "not her password" }), 403, "wrong_password");
  await expectRefusal((await server.guest()).post("/me/recovery-code", { password }), 403, "account_required");
  const { recovery_code } = (await anna.post("/me/recovery-code", { password })).body;
  await expectRefusal(recover(server, old), 401, "wrong_login");
  expect((await recover(server, recovery_code)).status).toBe(201);
});
