import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { Program, repository } from "../support/program";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const classic = "/leaderboards/2048/classic";
const rows = (page) => page.entries.map((entry) => `${entry.rank} ${entry.player.name}`);

test("an account makes five bots, which are labelled and get no cookie", async ({ server }) => {
  const anna = await server.account("Anna");
  const made = await anna.post("/me/bots", { name: " Robo  0 " });
  expect(made.body.player).toEqual({ id: expect.any(String), name: "Robo 0", bot: true });
  expect(made.headers["set-cookie"]).toBeUndefined();
  for (const number of [2, 3, 4, 5]) await anna.bot(`Robo ${number}`);
  expect(await expectRefusal(anna.post("/me/bots", { name: "Robo 6" }), 409, "too_many_bots")).toContain("5");
  const { bots } = await anna.read("/me/bots");
  expect(bots).toHaveLength(5);
  expect(bots).toContainEqual(made.body.player);
  expect(await (await server.account("Ben")).read("/me/bots")).toEqual({ bots: [] });
});

test("bots and accounts share one set of names", async ({ server }) => {
  const anna = await server.account("Anna");
  await anna.bot("Robo");
  await expectRefusal(anna.post("/me/bots", { name: "\u0410nna" }), 409, "name_taken");
  await expectRefusal(anna.post("/me/bots", { name: "x" }), 400, "bad_name");
  await expectRefusal(server.anonymous().post("/accounts", { name: "robo", password }), 409, "name_taken");
  expect((await anna.read("/me/bots")).bots).toHaveLength(1);
});

test("only an account has bots, and a bot has no password and makes no account", async ({ server }) => {
  const bot = await (await server.account("Anna")).bot("Robo");
  for (const client of [bot, await server.guest()]) {
    await expectRefusal(client.get("/me/bots"), 403, "account_required");
    await expectRefusal(client.post("/me/bots", { name: "Child" }), 403, "account_required");
  }
  await expectRefusal(bot.post("/accounts", { name: "Person", password }), 403, "account_required");
  await expectRefusal(server.anonymous().post("/logins", { name: "Robo", password }), 401, "wrong_login");
  const ben = await server.account("Ben");
  await expectRefusal(ben.post(`/me/bots/${bot.player.id}/token`), 404, "unknown_player");
  await expectRefusal(ben.request("DELETE", `/me/bots/${bot.player.id}`), 404, "unknown_player");
  expect(await bot.read("/me")).toEqual({ player: bot.player });
});

test("a new token ends the old one and its sockets; deleting frees the name and unlists", async ({ server }) => {
  const anna = await server.account("Anna");
  const old = await anna.bot("Robo");
  await finish2048(old);
  const socket = await old.connect();
  const renewed = await anna.enter(`/me/bots/${old.player.id}/token`);
  await expectError(socket, "logged_out");
  await expectRefusal(old.get("/me"), 401, "login_required");
  expect(rows(await renewed.read(`${classic}?players=bots`))).toEqual(["1 Robo"]);

  const second = await renewed.connect();
  expect((await anna.request("DELETE", `/me/bots/${old.player.id}`)).status).toBe(204);
  expect(await second.closed).toBe(1008);
  expect(rows(await anna.read(`${classic}?players=bots`))).toEqual([]);
  expect(await anna.read("/me/bots")).toEqual({ bots: [] });
  await anna.bot("Robo");
});

test("bots and people are listed and ranked apart", async ({ server }) => {
  const anna = await server.account("Anna");
  const [strong, weak] = [await anna.bot("Strong"), await anna.bot("Weak")];
  await finish2048(strong, 0);
  await finish2048(anna);
  await finish2048(weak);

  expect(await anna.read(classic)).toMatchObject({ entries: [{ rank: 1, player: anna.player }], me: { rank: 1 } });
  const bots = await anna.read(`${classic}?players=bots&around=me`);
  expect([rows(bots), bots.me]).toEqual([["1 Strong", "2 Weak"], null]);
  const people = await weak.read(`${classic}?around=me`);
  expect([rows(people), people.me.rank]).toEqual([["1 Anna"], 2]);
  expect(rows(await weak.read(`${classic}?players=bots&around=me&limit=1`))).toEqual(["2 Weak"]);
  expect(await anna.read(`${classic}/histogram`)).toEqual({ bins: [{ from: 0, to: 0, count: 1 }] });
  await expectRefusal(anna.get(`${classic}?players=cats`), 400, "bad_request");
});

test("the example bot scores, and is listed among bots alone", async ({ server }) => {
  const script = join(repository, "examples/snake-bot.mjs");
  expect(readFileSync(script, "utf8").split("\n").length).toBeLessThan(100);
  const bot = await (await server.account("Anna")).bot("Robo");
  const program = new Program([script, server.url, bot.token, "100"], { binary: process.execPath });
  try {
    const socket = await bot.connect();
    // It plays again if it crashes before it eats, or is stopped before its first turn, which leaves it unranked.
    await expect(async () => {
      const { matches } = await bot.read("/matches?state=live");
      const scoring = matches.find(({ measures }) => measures[0].score > 0);
      if (scoring) socket.send({ type: "resign", match: scoring.id });
      const { entries } = await bot.read("/leaderboards/snake/classic?players=bots");
      expect(entries[0]?.measures.score).toBeGreaterThan(0);
    }).toPass({ intervals: [100] });
    await expect.poll(() => program.stdout).toMatch(/^scored [1-9]/m);
  } finally {
    program.child.kill();
    await program.ended();
  }
  const { entries } = await bot.read("/leaderboards/snake/classic?players=bots");
  expect(entries).toMatchObject([{ rank: 1, player: bot.player }]);
  expect((await bot.read("/leaderboards/snake/classic")).entries).toEqual([]);
});

test("the example bot says why its token is refused", async ({ server }) => {
  const script = join(repository, "examples/snake-bot.mjs");
  const end = await new Program([script, server.url, "mistyped"], { binary: process.execPath }).ended();
  expect(end).toMatchObject({ status: 1, stderr: expect.stringContaining("This token is unknown") });
});
