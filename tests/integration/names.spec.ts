import { englishCatalogues, translations } from "../support/catalogues";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const register = (server, name) => server.anonymous().post("/accounts", { name, password });

test("names of any script are taken, and counted in characters", async ({ server }) => {
  for (const name of ["Jo", "x".repeat(24), "Дарья", "山田", "語".repeat(24), "ليلى", "प्रिया", "Zoë Ann"]) {
    expect((await server.account(name)).player.name).toBe(name);
  }
});

test("a name that is too short, too long or unprintable is refused", async ({ server }) => {
  for (const name of ["", "A", "x".repeat(25), `a${"\u0301".repeat(100)}`]) {
    expect(await expectRefusal(register(server, name), 400, "bad_name"), name).toMatch(/2.*24/);
  }
  for (const name of [
    "    ",
    "two\nlines",
    "nul\0here",
    "\u202Eannah",
    "\u200B\u200B\u200B",
    "\u3164\u3164",
    "a\u{E0067}b",
  ]) {
    await expectRefusal(register(server, name), 400, "bad_name");
  }
});

test("a name that reads like a taken one is refused", async ({ server }) => {
  for (const name of ["Anna", "Zoë", "Bill"]) await server.account(name);
  const lookAlikes = {
    same: "Anna",
    "lower case": "anna",
    "upper case": "ANNA",
    "Cyrillic A": "\u0410nna",
    "Greek A": "\u0391nna",
    "full width": "Ａｎｎａ",
    "combining accent": "Zoe\u0308",
    "digits for letters": "Bi11",
    "capital I for l": "BiII",
  };
  for (const [how, name] of Object.entries(lookAlikes)) {
    await test.step(how, () => expectRefusal(register(server, name), 409, "name_taken"));
  }
});

test("logging in ignores the case of the name", async ({ server }) => {
  const { player } = await server.account("Iris");
  expect((await server.login("iRIS")).player).toEqual(player);
});

test.describe("while a hash takes its real time", () => {
  test.use({ quickPasswords: false });

  test("of several who ask for one name at once, one gets it", async ({ server }) => {
    const answers = await Promise.all(["Anna", "anna", "ANNA", "Anna"].map((name) => register(server, name)));
    expect(answers.map((answer) => answer.status).sort()).toEqual([201, 409, 409, 409]);
  });
});

test("a name stays text through SQL and JSON", async ({ server }) => {
  const names = ["'); DROP TABLE x;--", '<b>"\\{}%s</b>'];
  for (const name of names) await finish2048(await server.account(name));
  const { entries } = await server.anonymous().read("/leaderboards/2048/classic");
  expect(entries.map((entry) => entry.player.name)).toEqual(names);
});

test("one Chinese character, new emoji, flags and long runs of marks are names", async ({ server }) => {
  const wales = "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}";
  for (const name of ["林", "🦊", "Tired \u{1FAE9}", "王\u{2EBF0}", `Siân ${wales}`, "น้ำ".repeat(10)]) {
    expect((await server.account(name)).player.name).toBe(name);
  }
});

test("a look-alike of a name does not log in, recover or get its owner banned", async ({ server }) => {
  const { recovery_code, player } = (await register(server, "Clam")).body;
  await expectRefusal(register(server, "Clarn"), 409, "name_taken");
  await expectRefusal(server.anonymous().post("/logins", { name: "Clarn", password }), 401, "wrong_login");
  const recovery = { name: "Clarn", recovery_code, new_password: password };
  await expectRefusal(server.anonymous().post("/recoveries", recovery), 401, "wrong_login");
  const ban = await tickhall(["player", "ban", "Clarn", "--data", server.dataFolder]);
  expect(ban).toMatchObject({ status: 1, stderr: expect.stringContaining("No player has the name") });
  expect((await server.login("clam")).player).toEqual(player);
});

test("a name logs in with a phone's apostrophe or a computer's", async ({ server }) => {
  const players = [(await server.account("O’Brien")).player, (await server.account("D'Arcy")).player];
  expect([(await server.login("O'Brien")).player, (await server.login("D’Arcy")).player]).toEqual(players);
});

test("keys of another ICU are made anew, and names that now look alike both go on", async ({ server }) => {
  const [clam, clarn, bill] = [await server.account("Clam"), await server.account("Ben"), await server.account("Bill")];
  await server.stop();
  // To that ICU, "rn" did not look like "m", nor "1" like "l", but "Bell" looked like "Bill".
  sql(
    server,
    `UPDATE players SET name = 'Clarn' WHERE name = 'Ben';
     DELETE FROM name_keys;
     INSERT INTO name_keys VALUES ('clam', '${clam.player.id}'), ('clarn', '${clarn.player.id}'),
       ('bill', '${bill.player.id}'), ('bell', '${bill.player.id}');
     UPDATE name_key_versions SET version = 'another'`,
  );
  await server.start();
  expect((await server.login("Clam")).player.id).toBe(clam.player.id);
  expect((await server.login("Clarn")).player.id).toBe(clarn.player.id);
  await expectRefusal(register(server, "Вill"), 409, "name_taken");
  expect((await register(server, "Bell")).status).toBe(201);
});

test("names that the server gives, in any language, and its operator's are refused", async ({ server }) => {
  const words = [await englishCatalogues(), ...Object.values(await translations())].map(({ server }) => server);
  const given = words.flatMap(({ guest, deleted, unlisted, houseBots }) => [
    guest("5042"),
    deleted,
    unlisted,
    ...Object.entries(houseBots).flat(),
  ]);
  expect(given).toEqual(expect.arrayContaining(["Deleted player", "Bolt", "游客 5042"]));
  const others = ["admin", "ADMIN", "аdmin", "管理员", "guest5O42", "游客５０４２", "B0lt"];
  for (const name of [...given, ...others]) {
    expect(await expectRefusal(register(server, name), 409, "name_taken"), name).toContain("reserved");
  }
  const anna = await server.account("Guest of honour");
  await expectRefusal(anna.request("PUT", "/me/name", { name: "Admin" }), 409, "name_taken");
  await expectRefusal(anna.post("/me/bots", { name: "Cog" }), 409, "name_taken");
});

test("one who has a reserved name keeps it, and the operator can give one", async ({ server }) => {
  const anna = await server.account("Anna");
  expect(await tickhall(["player", "rename", "Anna", "admin", "--data", server.dataFolder])).toMatchObject({
    status: 0,
  });
  await tickhall(["player", "unlock-name", "admin", "--data", server.dataFolder]);
  await server.stop();
  sql(server, "DELETE FROM name_key_versions");
  await server.start();
  expect((await server.login("admin")).player.id).toBe(anna.player.id);
  expect((await anna.request("PUT", "/me/name", { name: "Admin" })).body.player.name).toBe("Admin");
});
