import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { corridor, publish } from "../support/catalogue";
import { type Client, send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";
import { Server } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";
import { zipOf } from "../support/zip.mjs";

const straight = "c12:6f3;c12:7f3;c12:8f3;";
const custom = "&ctm=Caf%C3%A9;Let_all_through.;r:*;5;1;0;";

function download(server: Server, client: Client, path: string) {
  return send(server.url, "GET", path, { Authorization: `Bearer ${client.token}` });
}
const exportOf = async (server: Server, client: Client, game: string) =>
  (await download(server, client, `/api/v1/me/solutions/export?game=${game}`)).text;

async function restore(client: Client, game: string, file: string | Buffer) {
  const answer = await client.post(`/me/solutions/import?game=${game}`, file);
  expect(answer.status, answer.text).toBe(200);
  return answer.body.solutions;
}
const outcomesOf = (solutions) => solutions.map(({ outcome }) => outcome);

/** As other programs and editors save it again. */
function savedAgain(text: string) {
  const windows = text.replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\uFEFF${windows}`, "utf16le");
  const marked = `\uFEFF${text}`;
  return [
    windows,
    text.replaceAll("\n", "\r"),
    marked,
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from(text, "latin1"),
  ];
}

async function expectVerifies(client: Client, folder: string, match: string) {
  const file = join(folder, "replay.json");
  writeFileSync(file, JSON.stringify(await client.read(`/matches/${match}/replay`)));
  expect(await tickhall(["verify", file])).toMatchObject({ status: 0 });
}

test("Sokoban solutions come back the same, unranked, on the same levels, however the file was saved", async ({
  server,
  folder,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const installed = join(folder, "installed.sok");
  writeFileSync(installed, corridor(2));
  expect(await tickhall(["sokoban", "import", installed, "--data", server.dataFolder])).toMatchObject({ status: 0 });
  const published = await publish(anna, corridor(1), "Short");
  await solve(anna, await addLevel(anna, corridor(2)), "R");
  await solve(anna, "locking.1", "rrRR");
  await solve(anna, "locking.1", "rlrrRR");
  await solve(anna, await addLevel(anna, `${room}Title: Café\nAuthor: Zoë\n`), "drRRurD");

  const file = await exportOf(server, anna, "sokoban");
  expect(file).toContain(
    "Collection: Tickhall solutions\n\nFirst Push\n\n########\n#@  $ .#\n########\nTitle: First Push\nAuthor: Tickhall\n",
  );
  expect(file).toContain("Rule: locking\n\nSolution 4/2\nrrRR\n\nSolution 6/2\nrlrrRR\n\n");

  const restored = await restore(ben, "sokoban", file);
  expect(restored).toMatchObject([
    { outcome: "restored", variant: "locking.1", measures: { moves: 4, pushes: 2 }, unranked: "pasted" },
    { outcome: "restored", variant: "locking.1", measures: { moves: 6, pushes: 2 } },
    { outcome: "restored", variant: published, title: "Short" },
    { outcome: "restored", variant: expect.stringMatching(/^installed-\w+\.1$/) },
    { outcome: "restored", variant: expect.stringMatching(/^own-/), title: "Café" },
  ]);
  const boardsAndMoves = (text: string) => text.split("\n").filter((line) => /^(#|Rule|Solution|[lurd]+$)/i.test(line));
  const again = await exportOf(server, ben, "sokoban");
  expect(boardsAndMoves(again)).toEqual(boardsAndMoves(file));
  await expectVerifies(ben, folder, restored[0].match);
  await expectVerifies(ben, folder, restored[4].match);
  expect(await ben.read("/games/sokoban/variants/locking.1")).toMatchObject({ solved: true });
  expect((await ben.read("/leaderboards/sokoban/locking.1")).me).toBeNull();
  expect((await ben.read(`/players/${ben.player.id}`)).recent).toEqual([]);

  const collections = await ben.read("/games/sokoban/collections");
  for (const copy of [file, zipOf({ "mine.sok": file }), ...savedAgain(file)]) {
    const known = restored.map(({ line, variant, title }) => ({ line, variant, title, outcome: "known" }));
    expect(await restore(ben, "sokoban", copy)).toEqual(known);
  }
  expect(await exportOf(server, ben, "sokoban")).toBe(again);
  expect(await ben.read("/games/sokoban/collections")).toEqual(collections);
});

test("no title, note or odd board breaks an exported file", async ({ server }) => {
  const [anna, ben] = [await server.guest(), await server.guest()];
  const titles = ["#####|#@$.#|#####", "rrRR", "Solution: R", "&lt;/SokobanLevels>", "&lt;?xml encoding='x'?>", "; 1"];
  const boards = [...titles.map((_, index) => corridor(index)), "#@$.#\n", "#@$.#\n \n#####\n", "@$.\n"];
  const levels = boards.map((board, index) => {
    const rows = board.slice(0, -1).replaceAll("\n", "</L><L>");
    return `<Level Id="${titles[index] ?? ""}" Copyright="A&#10;###&#10;#@#&#10;Rule: locking"><L>${rows}</L></Level>`;
  });
  const slc = `<SokobanLevels><LevelCollection>${levels.join("")}</LevelCollection></SokobanLevels>`;
  const { variants } = (await anna.post("/levels?game=sokoban", slc)).body;
  for (const { id } of variants) await solve(anna, id, "R");
  const restored = await restore(ben, "sokoban", await exportOf(server, anna, "sokoban"));
  expect(outcomesOf(restored)).toEqual(boards.map(() => "restored"));
  for (const { id } of variants) expect((await ben.read(`/games/sokoban/variants/${id}`)).solved).toBe(true);
});

test("another program's file is reported on, and only solves levels when it is restored", async ({ server }) => {
  const guest = await server.guest();
  const moves =
    "Solution\ndr2R\nurD\n\nSolution/Pushes\nr l d r R R u r D\n\nSolution\ndrR\n\nSolution\nu\n\nSaveGame\ndr\n";
  const file = `Mine\n\n${room}\n${moves}\nSolution\ndrRRurD\n\n####\n#@ #\n####\n`;
  const { variants, solutions } = (await guest.post("/levels?game=sokoban", file)).body;
  expect(solutions).toBe(3);
  expect((await guest.read(`/games/sokoban/variants/${variants[0].id}`)).solved).toBe(false);
  expect(await exportOf(server, guest, "sokoban")).toBe("");

  expect(await restore(guest, "sokoban", file)).toMatchObject([
    { outcome: "restored", variant: variants[0].id, measures: { moves: 7 } },
    { outcome: "restored", measures: { moves: 9 } },
    { outcome: "wrong", message: "These moves do not solve the level." },
    { outcome: "wrong", message: "Step 1, up, is blocked." },
    { outcome: "known" },
    { outcome: "wrong", message: "The board has no box." },
  ]);
  expect((await restore(guest, "sokoban", zipOf({ "a.sok": file })))[3].message).toBe(
    'In "a.sok": Step 1, up, is blocked.',
  );
  const path = "/me/solutions/import?game=";
  await expectRefusal(guest.post(`${path}sokoban`, room), 400, "bad_file");
  await expectRefusal(guest.post(`${path}sokoban`, room + "\nSolution\nd\n".repeat(10_001)), 413, "too_large");
  await expectRefusal(guest.post(`${path}snake`, room), 400, "bad_request");
  await expectRefusal(server.anonymous().post(`${path}sokoban`, file), 401, "login_required");
  await expectRefusal(guest.get("/me/solutions/export?game=sokoban&cursor=X"), 400, "bad_request");
});

test("Manufactoria codes are judged and ranked, count for no tournament, and come back the same", async ({
  server,
  folder,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const ends_at = new Date(Date.now() + 3_600_000).toISOString();
  const plan = { name: "Cup", format: "best", game: "manufactoria", variants: ["accept-all"], ends_at };
  const { id, code } = (await ben.post("/tournaments", plan)).body.tournament;
  await anna.post(`/tournaments/${id}/entrants`, { code });
  const { entries } = await anna.read(`/tournaments/${id}`);

  const codes = [1, 2, 32].map((level) => `?lvl=${level}&code=${straight}${level === 32 ? custom : ""}`);
  const restored = await restore(anna, "manufactoria", [...codes, "?lvl=3&code=z12:6f3;"].join("\n"));
  expect(outcomesOf(restored)).toEqual(["restored", "wrong", "restored", "wrong"]);
  expect((await ben.read("/leaderboards/manufactoria/accept-all")).entries).toMatchObject([
    { player: { name: "Anna" }, match: restored[0].match, measures: { parts: 3 } },
  ]);
  await expectVerifies(anna, folder, restored[0].match);
  expect((await anna.read(`/tournaments/${id}`)).entries).toEqual(entries);
  expect(await ben.read(`/players/${anna.player.id}`)).toMatchObject({
    recent: [],
    bests: [{ variant: "accept-all" }],
  });

  const file = await exportOf(server, anna, "manufactoria");
  expect(file.split("\n").filter((line) => line.startsWith("?"))).toEqual([codes[0], codes[2]]);
  const both = await Promise.all([restore(ben, "manufactoria", file), restore(ben, "manufactoria", file)]);
  expect(outcomesOf(both.flat()).sort()).toEqual(["known", "known", "restored", "restored"]);
  expect(await exportOf(server, ben, "manufactoria")).toBe(file);
  const zipped = zipOf({ "one.txt": codes[0], "picture.png": Buffer.alloc(9), "two.txt": codes[2] });
  for (const copy of [zipped, ...savedAgain(file.replace("%C3%A9", "é"))]) {
    expect(outcomesOf(await restore(ben, "manufactoria", copy))).toEqual(["known", "known"]);
    const { reports } = (await ben.post("/checks?game=manufactoria", copy)).body;
    expect(reports.map((report) => report.code)).toEqual([codes[0], codes[2]]);
  }

  // Ben has seen her machine, so a copy of it is not ranked.
  const longer = `?lvl=1&code=${straight}c11:6f3;`;
  await ben.read(`/matches/${restored[0].match}/replay`);
  expect(await restore(ben, "manufactoria", longer)).toMatchObject([{ outcome: "restored", unranked: "seen" }]);
});

test("a level that a machine defines comes back with its task, on its own server and on another", async ({
  server,
  folder,
}) => {
  const anna = await server.guest();
  const added = await anna.post("/levels?game=manufactoria&define=accept", `?lvl=32&code=${straight}${custom}`);
  const variant = added.body.variants[0].id;
  const { link } = (await anna.read(`/games/manufactoria/variants/${variant}`)).setup.custom;
  await restore(anna, "manufactoria", `?lvl=32&code=${straight}&${link.slice(1)}`);
  const file = await exportOf(server, anna, "manufactoria");

  const other = new Server(join(folder, "other"), []);
  await other.start();
  try {
    for (const guest of [await server.guest(), await other.guest()]) {
      const restored = await restore(guest, "manufactoria", file);
      expect(restored).toMatchObject([{ outcome: "restored", variant }]);
      await expectVerifies(guest, folder, restored[0].match);
      expect(outcomesOf(await restore(guest, "manufactoria", file))).toEqual(["known"]);
    }
  } finally {
    await other.stop();
  }
});

test("a long export comes in parts that can each be brought back", async ({ server }) => {
  const guest = await server.guest();
  const wide = (index: number) => `${"#".repeat(250)}\n#@$.${" ".repeat(index)}#\n${"250#\n".repeat(248)}`;
  const file = Array.from({ length: 30 }, (_, index) => `${wide(index)}Solution: R\n`).join("\n");
  expect(outcomesOf(await restore(guest, "sokoban", file))).toEqual(Array(30).fill("restored"));

  const counts: number[] = [];
  for (let path = "/api/v1/me/solutions/export?game=sokoban"; path; ) {
    const { text, headers } = await download(server, guest, path);
    const outcomes = outcomesOf(await restore(guest, "sokoban", text));
    counts.push(outcomes.filter((outcome) => outcome === "known").length);
    path = /<(.*)>; rel="next"/.exec(String(headers.link))?.[1] ?? "";
  }
  expect(counts).toHaveLength(2);
  expect(counts[0] + counts[1]).toBe(30);
});

test("a zip file of levels loads in the order of its names, and a bad one is refused by its cause", async ({
  server,
}) => {
  const guest = await server.guest();
  const bring = (zip: Buffer) => guest.post("/levels?game=sokoban&name=pack.zip", zip);
  const files = {
    "pack/": "",
    "pack/level 10.xsb": corridor(1),
    "pack/level 2.xsb": Buffer.from(`\uFEFF${corridor(2)}`, "utf16le"),
    "pack/more.zip": zipOf({ "inner.xsb": room }),
    "pack/箱子.txt": `Author: Ada\n\n${corridor(3)}\n####\n#@ #\n####\n`,
    "pack/picture.png": Buffer.from([0x89, 0x50, 0, 0, 1]),
    "__MACOSX/pack/._level 2.xsb": corridor(4),
    "README.txt": `Free to share.\n\nFor example:\n\n${corridor(5)}`,
  };
  const { body } = await bring(zipOf(files));
  expect(body.variants.map(({ title }) => title)).toEqual(["level 2", "level 10", "箱子 1"]);
  expect(body.skipped.map(({ reason }) => reason)).toEqual([
    'In "pack/more.zip": A zip file inside a zip file is not opened.',
    'In "pack/箱子.txt": The board has no box.',
  ]);
  const { collection, variants } = await guest.read(`/games/sokoban/collections/${body.collection}`);
  expect(collection.about).toMatchObject({ title: "pack.zip", notes: expect.stringContaining("Free to share.") });
  expect(variants[2].setup.about.author).toBe("Ada");
  expect((await bring(zipOf(files, { stored: true }))).body.collection).toBe(body.collection);

  const huge = { "a.txt": Buffer.alloc(9 * 1024 * 1024, "x") };
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.txt`, ""]));
  const damaged = zipOf({ "a.xsb": room }, { stored: true }).fill("?", 40, 41);
  for (const [zip, key] of [
    [zipOf(huge), "zip_too_large"],
    [zipOf(huge, { statedSize: 10 }), "zip_(too_large|broken)"],
    [zipOf(many, { stored: true }), "zip_too_many_files"],
    [zipOf({ "a.xsb": room }, { encrypted: true }), "zip_encrypted"],
    [zipOf(files).subarray(0, 300), "zip_broken"],
    [damaged, "zip_broken"],
    [zipOf({ "notes.txt": "Dear diary" }), "zip_has_no_board"],
  ] as const) {
    expect((await bring(zip)).body.error.key).toMatch(new RegExp(`^${key}$`));
  }
});

test("a link to a level's page has its title", async ({ server }) => {
  const { text } = await send(server.url, "GET", "/levels/sokoban/locking.1");
  expect(text).toContain('content="Sokoban · First Push');
});
