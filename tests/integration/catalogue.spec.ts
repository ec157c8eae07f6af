import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { logInAs, resultOf } from "../support/accounts";
import { command, logOf, makeAdmin } from "../support/admins";
import { corridor, publish, solvedLevel } from "../support/catalogue";
import { type Client, send } from "../support/client";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { move } from "../support/play";
import { tickhall } from "../support/program";
import { publishedLevelsSql } from "../support/published-levels.mjs";
import { expectRefusal } from "../support/refusals";
import { password, type Server } from "../support/server";
import { addLevel, solve } from "../support/sokoban";
import { beginMatch, untilRunning } from "../support/together";

const list = "/catalogue/sokoban";
const entryOf = async (client: Client, variant: string) => (await client.read(`${list}/${variant}`)).level;

async function operate(server: Server, ...words: string[]) {
  expect(await command(server, ...words)).toMatchObject({ status: 0 });
}

async function titlesOf(client: Client, query = {}) {
  return (await client.read(`${list}?${new URLSearchParams(query)}`)).levels.map(({ title }) => title);
}

async function expectKey(request, status: number, key: string) {
  const answer = await request;
  expect({ status: answer.status, key: answer.body?.error?.key }, answer.text).toEqual({ status, key });
  return answer.body.error;
}

test("only one's own solved level is published, once, and each refusal says why", async ({ server, folder }) => {
  const [anna, ben, guest] = [await server.account("Anna"), await server.account("Ben"), await server.guest()];
  const offer = (client: Client, variant: string, more = {}) => client.post(list, { variant, title: "Mine", ...more });

  const variant = await addLevel(anna, corridor(1));
  await expectKey(offer(anna, variant), 403, "publish_unsolved");
  await expectKey(offer(anna, "own-0000"), 403, "publish_invalid");
  await expectKey(offer(anna, "classic.1"), 403, "publish_built_in");
  const { rows } = (await anna.read("/games/sokoban/variants/classic.1")).setup;
  await expectKey(offer(anna, await addLevel(anna, [...rows].reverse().join("\n"))), 403, "publish_built_in");
  writeFileSync(join(folder, "pack.sok"), corridor(9));
  await operate(server, "sokoban", "import", join(folder, "pack.sok"));
  await expectKey(offer(anna, await solvedLevel(anna, corridor(9))), 403, "publish_built_in");
  await expectRefusal(offer(guest, await solvedLevel(guest, corridor(8))), 403, "account_required");
  await expectRefusal(anna.get("/catalogue/snake"), 404, "not_found");

  await solve(ben, variant, "R");
  await expectKey(offer(ben, variant), 403, "publish_not_own");
  await addLevel(ben, corridor(1));
  await expectKey(offer(ben, variant), 403, "publish_not_own");

  await solve(anna, variant, "R");
  for (const title of ["", "x".repeat(61), "a\u0007b", "Fuck this"]) {
    await expectKey(offer(anna, variant, { title }), 400, "publish_bad_title");
  }
  for (const note of ["x".repeat(301), "f u c k"])
    await expectKey(offer(anna, variant, { note }), 400, "publish_bad_note");
  await expectKey(offer(anna, await solvedLevel(anna, `${corridor(2)}Title: Fuck\n`)), 400, "publish_bad_text");
  expect(await titlesOf(anna)).toEqual([]);

  const [title, note] = ['<b>"Mine" & $1</b>', "<script>alert(1)</script>"];
  const answers = await Promise.all([1, 2].map(() => offer(anna, variant, { title, note: `${note}\n` })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await guest.read(list)).levels).toMatchObject([
    { variant, title, note, author: { name: "Anna" }, solvers: 2 },
  ]);
  const { text } = await send(server.url, "GET", `/play/sokoban/${variant}`);
  expect(text).toContain("&#60;b&#62;");
  expect(text).not.toContain("<b>");

  const wall = "#".repeat(200);
  const large = await publish(anna, `${corridor(195)}${`${wall}\n`.repeat(10)}`, "Large");
  expect(["setup" in (await entryOf(anna, variant)), "setup" in (await entryOf(anna, large))]).toEqual([true, false]);

  const turned = await addLevel(ben, "###\n# #\n#.#\n#$#\n#@#\n###\nTitle: Another\n");
  await solve(ben, turned, "U");
  expect(await expectKey(offer(ben, turned), 409, "publish_twice")).toMatchObject({ details: { variant } });
});

test("publishing is limited in rate and number, and withdrawing makes room only for another day", async ({
  server,
}) => {
  sql(server, publishedLevelsSql(200));
  const anna = await server.account("Anna");
  const variant = await solvedLevel(anna, corridor(1));
  const offer = () => anna.post(list, { variant, title: "One more" });
  sql(server, `UPDATE catalogue SET author_id = '${anna.player.id}'`);
  await expectKey(offer(), 403, "publish_too_many");

  sql(server, `UPDATE catalogue SET published_at = ${Date.now()} WHERE id <= 20`);
  expect((await anna.request("DELETE", `${list}/own-crowd1`)).status).toBe(204);
  await expectKey(offer(), 429, "publish_too_fast");
  sql(server, "UPDATE catalogue SET published_at = 0 WHERE id = 1");
  expect((await offer()).status).toBe(201);
});

test("a Manufactoria level is published and solved, and the same tests are listed once", async ({ server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  async function solveLink(client: Client, link: string) {
    const variant = (await client.post("/levels?game=manufactoria", link)).body.variants[0].id;
    const match = await client.start("manufactoria", variant);
    match.send({ kind: "load", code: "c12:6f3;c12:7f3;c12:8f3;" });
    match.send({ kind: "submit" });
    await match.result();
    return variant;
  }
  const offer = async (client: Client, link: string) =>
    client.post("/catalogue/manufactoria", { variant: await solveLink(client, link), title: "Let them in" });
  const link = "?ctm=Door;Accept_all.;b:*|rr:*;5;1;0;";
  const { variant } = (await offer(anna, link)).body.level;
  await expectKey(offer(ben, "?ctm=Gate;Mine.;rr:*|b:*;5;1;0;"), 409, "publish_twice");
  await expectKey(offer(ben, "?ctm=Gate;Fuck_it.;r:*;5;1;0;"), 400, "publish_bad_text");
  expect(await solveLink(ben, link)).toBe(variant);
  expect((await ben.read("/catalogue/manufactoria?q=let")).levels).toMatchObject([
    { variant, solvers: 2, solved: true },
  ]);
  expect(await titlesOf(ben)).toEqual([]);
});

test("a restored solution is no try, before or after publishing or with a like", async ({ server }) => {
  const [anna, ben, cara] = [await server.account("Anna"), await server.account("Ben"), await server.account("Cara")];
  async function restore(client: Client) {
    const { body } = await client.post("/me/solutions/import?game=sokoban", `${corridor(1)}\nSolution\nR\n`);
    expect(body.solutions).toMatchObject([{ outcome: "restored", unranked: "pasted" }]);
  }
  const variant = await solvedLevel(anna, corridor(1));
  await restore(ben);
  await anna.post(list, { variant, title: "Short" });
  await restore(cara);
  expect(await entryOf(anna, variant)).toMatchObject({ tries: 1, solvers: 1 });
  await cara.request("PUT", `${list}/${variant}/like`);
  expect(await entryOf(anna, variant)).toMatchObject({ tries: 1, solvers: 1, likes: 1 });
  await solve(cara, variant, "R");
  expect(await entryOf(anna, variant)).toMatchObject({ tries: 2, likes: 1 });
});

test("publishing opens later matches, and nothing that was private", async ({ server, folder }) => {
  const [anna, ben, nobody] = [await server.account("Anna"), await server.account("Ben"), server.anonymous()];
  const recentOf = async ({ player }: Client) =>
    (await nobody.read(`/players/${player.id}`)).recent.map(({ match }) => match);
  const variant = await addLevel(anna, corridor(1));
  const early = await solve(anna, variant, "R");
  await anna.post(list, { variant, title: "Open door" });
  await expectRefusal(ben.get(`/matches/${early.match}/replay`), 403, "spoiler");
  const late = await solve(ben, variant, "R");
  expect([await recentOf(anna), await recentOf(ben)]).toEqual([[], [late.match]]);
  const stranger = await server.guest();
  expect([(await resultOf(stranger, early.match)).variant, (await resultOf(stranger, late.match)).variant]).toEqual([
    "",
    variant,
  ]);
  expect((await send(server.url, "GET", `/replay/${early.match}`)).text).not.toContain("Open door");
  expect((await send(server.url, "GET", `/replay/${late.match}`)).text).toContain("Open door");
  await expectRefusal(stranger.get(`/matches/${late.match}/replay`), 403, "spoiler");
  expect((await nobody.read(`/leaderboards/sokoban/${variant}`)).entries).toHaveLength(2);
  expect((await nobody.read("/standings/sokoban")).entries).toEqual([]);

  const ends_at = new Date(Date.now() + 3_600_000).toISOString();
  const cup = { name: "Cup", format: "best", game: "sokoban", variants: [variant], ends_at };
  const { tournament } = (await anna.post("/tournaments", cup)).body;
  await stranger.post(`/tournaments/${tournament.id}/entrants`, { code: tournament.code });
  await solve(stranger, variant, "R");
  await expect
    .poll(async () => JSON.stringify((await anna.read(`/tournaments/${tournament.id}`)).entries))
    .toContain('"moves":1');

  const race = await beginMatch([anna, ben], "sokoban", variant);
  await untilRunning(race);
  await expect.poll(async () => (await nobody.read("/matches")).matches).toMatchObject([{ variant }]);

  // The names and notes of a file stay with its owner's copy.
  const secrets = "Author: Anna Smith\nComment: Call me on 555 0100";
  const source = await solvedLevel(anna, `${corridor(2)}Title: Two\n${secrets}\n`);
  const { level } = (await anna.post(list, { variant: source, title: "Second" })).body;
  expect(level).toMatchObject({ solved: true, solvers: 1 });
  const { match } = await solve(ben, level.variant, "R");
  const replay = await ben.read(`/matches/${match}/replay`);
  const shown = [await ben.read(list), await ben.read(`/leaderboards/sokoban/${level.variant}`), replay];
  expect(JSON.stringify(await anna.read(`/games/sokoban/variants/${source}`))).toMatch(/Smith.*555 0100/);
  for (const secret of ["Smith", "555 0100", source]) expect(JSON.stringify(shown)).not.toContain(secret);
  writeFileSync(join(folder, "replay.json"), JSON.stringify(replay));
  expect(await tickhall(["verify", join(folder, "replay.json")])).toMatchObject({ status: 0 });

  await anna.request("DELETE", `${list}/${variant}`);
  expect(await recentOf(ben)).toEqual([match]);
});

test("counts are of accounts, and follow merges, bans, strikes and deletions", async ({ server }) => {
  const [anna, ben, cleo] = [await server.account("Anna"), await server.account("Ben"), await server.account("Cleo")];
  const variant = await publish(anna, corridor(1), "Counted");
  const like = (client: Client, method = "PUT") => client.request(method, `${list}/${variant}/like`);
  const counts = async () => {
    const { tries, solvers, likes } = await entryOf(server.anonymous(), variant);
    return [tries, solvers, likes];
  };
  const [guest, bot] = [await server.guest(), await anna.bot("Robo")];
  for (const client of [guest, bot]) {
    await solve(client, variant, "R");
    await expectRefusal(like(client), 403, "account_required");
  }
  await expectKey(like(anna), 403, "like_own_level");
  await expectKey(like(ben), 403, "like_unsolved");
  expect(await counts()).toEqual([1, 1, 0]);

  const { match } = await solve(ben, variant, "R");
  for (const _ of [1, 2]) expect((await like(ben)).body.level).toMatchObject({ liked: true, likes: 1 });
  expect((await ben.read("/me/export")).likes).toEqual([{ game: "sokoban", variant }]);
  await logInAs(guest, "Cleo");
  const again = await server.guest();
  await solve(again, variant, "R");
  await logInAs(again, "Cleo");
  expect(await counts()).toEqual([3, 3, 1]);

  await operate(server, "player", "ban", "Ben");
  expect(await counts()).toEqual([2, 2, 0]);
  await operate(server, "player", "unban", "Ben");
  await operate(server, "result", "strike", match);
  expect(await counts()).toEqual([3, 2, 1]);
  await like(cleo);
  await like(ben, "DELETE");
  expect(await counts()).toEqual([3, 2, 1]);
  await cleo.post("/me/deletion", { password });
  expect(await counts()).toEqual([2, 1, 0]);

  // One who makes a move and goes away has tried, and counts from when they have an account.
  const harder = await publish(anna, "######\n#@$. #\n#    #\n######\n", "Left alone");
  await publish(anna, corridor(3), "Newest");
  await like(ben);
  const visitor = await server.guest();
  await (await visitor.start("sokoban", harder)).act(move("down"));
  await visitor.enter("/accounts", { name: "Dora", password });
  await expect.poll(() => entryOf(anna, harder)).toMatchObject({ tries: 2, solvers: 1 });
  await solve(ben, variant, "R");
  expect(await titlesOf(anna)).toEqual(["Newest", "Left alone", "Counted"]);
  expect((await titlesOf(anna, { order: "popular" }))[0]).toBe("Counted");
  expect((await titlesOf(anna, { order: "hard" }))[0]).toBe("Left alone");
});

test("a level leaves by its author or an admin with its results, and outlives its author", async ({ server }) => {
  const [anna, ben, admin] = [await server.account("Anna"), await server.account("Ben"), await makeAdmin(server)];
  const variant = await publish(anna, corridor(1), "First name");
  await solve(ben, variant, "R");
  await ben.request("PUT", `${list}/${variant}/like`);
  const offer = (client: Client, id = variant) => client.post(list, { variant: id, title: "Second name" });
  const expectGone = async () => {
    expect([await titlesOf(ben), await titlesOf(ben, { q: "name" })]).toEqual([[], []]);
    await expectRefusal(ben.get(`${list}/${variant}`), 404, "not_found");
    expect((await send(server.url, "GET", `/play/sokoban/${variant}`)).text).not.toMatch(/(First|Second) name/);
    expect((await ben.read(`/leaderboards/sokoban/${variant}`)).me).toMatchObject({ measures: { moves: 1 } });
  };

  await expectRefusal(ben.request("DELETE", `${list}/${variant}`), 403, "forbidden");
  await anna.request("DELETE", `${list}/${variant}`);
  await expectGone();
  await expectKey(offer(ben, await addLevel(ben, `${corridor(1)}Title: Ben's\n`)), 403, "publish_not_own");
  expect((await offer(anna)).body.level).toMatchObject({ variant, solvers: 2, likes: 1 });
  expect([await titlesOf(ben, { q: "first" }), await titlesOf(ben, { q: "second" })]).toEqual([[], ["Second name"]]);

  const takedown = `/admin/takedowns/sokoban/${variant}`;
  await expectRefusal(ben.request("PUT", takedown), 403, "forbidden");
  const report = () => ben.post("/reports", { kind: "level", subject: `sokoban/${variant}` });
  await report();
  const { reports } = await admin.read("/admin/reports");
  expect(reports).toMatchObject([{ kind: "level", level: { title: "Second name", author: { name: "Anna" } } }]);
  await admin.post(`/admin/reports/${reports[0].id}/decision`, { decision: "take_down" });
  await expectGone();
  await expectRefusal(report(), 404, "not_found");
  expect((await admin.request("PUT", takedown)).status).toBe(204);
  await anna.request("DELETE", `${list}/${variant}`);
  await expectKey(offer(anna), 403, "publish_taken_down");
  await expectKey(offer(anna, await addLevel(anna, "######\n# .$@#\n######\n")), 403, "publish_taken_down");
  expect((await admin.read("/admin/takedowns")).levels).toMatchObject([{ variant }]);
  expect((await anna.read("/me/export")).published).toMatchObject([{ variant, state: "taken_down" }]);
  await admin.request("DELETE", takedown);
  expect(await titlesOf(ben, { q: "second" })).toEqual(["Second name"]);
  expect((await logOf(admin)).slice(1)).toEqual([
    "Ada take_down_level Anna Second name",
    "Ada restore_level Anna Second name",
  ]);

  await operate(server, "player", "ban", "Anna");
  await expectGone();
  await operate(server, "player", "unban", "Anna");

  sql(server, `UPDATE players SET unlisted = 1 WHERE id = '${anna.player.id}'`);
  expect([(await entryOf(ben, variant)).author, (await entryOf(anna, variant)).author?.name]).toEqual([null, "Anna"]);
  const byAnna = { author: anna.player.id };
  expect([await titlesOf(ben, byAnna), await titlesOf(anna, byAnna)]).toEqual([[], ["Second name"]]);
  const named = { q: "anna" };
  expect([await titlesOf(ben, named), await titlesOf(anna, named)]).toEqual([[], ["Second name"]]);
  sql(server, "UPDATE players SET unlisted = 0");

  // With no upload and no match left, an unpublished level would expire.
  const [lonely, unpublished] = [await publish(anna, corridor(2), "Lonely"), await solvedLevel(anna, corridor(3))];
  await anna.post("/me/deletion", { password });
  expect((await entryOf(ben, lonely)).author).toBeNull();
  await server.stop();
  sql(server, `UPDATE results SET finished_at = 0; UPDATE levels SET added_at = length(setup)`);
  await server.start();
  await expect.poll(async () => (await ben.get(`/games/sokoban/variants/${unpublished}`)).status).toBe(404);
  expect(await entryOf(ben, lonely)).toMatchObject({ title: "Lonely", author: null });
  expect((await solve(ben, lonely, "R")).ranked).toBe(true);
});

test("a search finds the starts of words, whatever their case, accents or script", async ({ server }) => {
  const anna = await server.account("Anna");
  const titles = [
    "Crème Brûlée",
    "Łódź at night",
    "推箱子大师",
    "箱中的子弹",
    "ＴＷＯ boxes 100%",
    "Donaudampfschifffahrtsgesellschaft",
  ];
  for (const [index, title] of titles.entries()) await publish(anna, corridor(index), title);
  const found = {
    "creme BRULEE": [0],
    "brû crè": [0],
    lodz: [1],
    箱子: [2],
    箱: [3, 2],
    "子\u3000箱": [3, 2],
    "two 100": [4],
    donaudampfschifffahrtsgesellschaft: [5],
    donaudampfschifffahrtsgesellschaften: [],
    "%": [],
    _: [],
    "'; --": [],
    ight: [],
  };
  for (const [q, places] of Object.entries(found)) {
    expect(await titlesOf(anna, { q }), q).toEqual(places.map((place) => titles[place]));
  }
  for (const query of ["order=best", "cursor=x", "limit=0", `q=${"x".repeat(61)}`]) {
    await expectRefusal(anna.get(`${list}?${query}`), 400, "bad_request");
  }
  expect((await anna.read(`${list}?q=%FF%00`)).levels).toEqual([]);
});

test("the pages of a large catalogue give each level that fits once, in each order", async ({ server }) => {
  sql(server, publishedLevelsSql(4500));
  const nobody = server.anonymous();
  const searches = [
    [{ q: "w7x", limit: "9" }, "id % 110 = 7"],
    [{ author: "author7", q: "room", limit: "4" }, "id % 500 = 6"],
    // Each word is in more than 1,000 titles, so these go through the order.
    [{ q: "hall n1 v1", limit: "30" }, "id % 2 = 1 AND words LIKE '% n1%' AND words LIKE '% v1%'"],
    [{ q: "room hall" }, "id = 0"],
    [{ q: "w9x", limit: "7" }, "id % 110 = 9 OR (id % 89 = 9 AND id % 500 <> 6)"],
  ] as const;
  const orders = { new: "id", popular: "solvers + 3 * likes", hard: "10000 * (tries - solvers) / (tries + 3)" };
  sql(server, "UPDATE catalogue SET words = words || ' v1' WHERE id % 3 = 0");
  sql(server, "INSERT INTO catalogue_words SELECT game, ' v1', id FROM catalogue WHERE id % 3 = 0");
  const { player } = await server.account("W9x");
  sql(server, `UPDATE catalogue SET author_id = '${player.id}' WHERE id % 89 = 9 AND id % 500 <> 6`);
  for (const [order, key] of Object.entries(orders)) {
    for (const [search, condition] of searches) {
      const found = [];
      let cursor = {};
      while (cursor) {
        const page = await nobody.read(`${list}?${new URLSearchParams({ order, ...search, ...cursor })}`);
        found.push(...page.levels.map(({ variant }) => variant));
        cursor = page.next && { cursor: page.next };
      }
      const wanted = sql(server, `SELECT variant FROM catalogue WHERE ${condition} ORDER BY ${key} DESC, id DESC`);
      expect(found.join("\n"), `${order} ${search.q}`).toBe(wanted);
    }
  }
});
