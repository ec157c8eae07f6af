import { expect, test } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const register = (server, name) => server.anonymous().post("/accounts", { name, password });

test("names of any script are taken, and counted in characters", async ({ server }) => {
  for (const name of ["Jo", "x".repeat(24), "Дарья", "山田", "語".repeat(24), "ليلى", "प्रिया", "Zoë Ann"]) {
    expect((await server.account(name)).player.name).toBe(name);
  }
});

test("a name that is too short, too long or unprintable is refused", async ({ server }) => {
  for (const name of ["", "A", "語", "x".repeat(25)]) {
    expect(await expectRefusal(register(server, name), 400, "bad_name"), name).toMatch(/2.*24/);
  }
  for (const name of ["    ", "two\nlines", "nul\0here", "\u202Eannah", "\u200B\u200B\u200B", "\u3164\u3164"]) {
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

test("of several who ask for one name at once, one gets it", async ({ server }) => {
  const answers = await Promise.all(["Anna", "anna", "ANNA", "Anna"].map((name) => register(server, name)));
  expect(answers.map((answer) => answer.status).sort()).toEqual([201, 409, 409, 409]);
});

test("a name stays text through SQL and JSON", async ({ server }) => {
  const names = ["'); DROP TABLE x;--", '<b>"\\{}%s</b>'];
  for (const name of names) await finish2048(await server.account(name));
  const { entries } = await server.anonymous().read("/leaderboards/2048/classic");
  expect(entries.map((entry) => entry.player.name)).toEqual(names);
});
