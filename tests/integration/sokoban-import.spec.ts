import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures";
import { tickhall } from "../support/program";
import { check } from "../support/protocol";
import { expectRefusal } from "../support/refusals";
import { room, solve } from "../support/sokoban";

const corridor = "#####\n#@$.#\n#####\n";
const levels = `Title: Café set\nAuthor: A team\nFree to share.\n\nRoom\n${room}\nBad\n####\n#@ #\n####\n\nShort\n${corridor}`;

const test = base.extend({
  /** Runs `tickhall sokoban WORD` on a file of this content. */
  sokoban: async ({ folder }, use) =>
    use(async (word, content, ...flags) => {
      const file = join(folder, "levels.txt");
      await writeFile(file, content);
      return tickhall(["sokoban", word, file, ...flags]);
    }),
  install: async ({ server, sokoban }, use) =>
    use(async (content, ...flags) => {
      const { status, stdout, stderr } = await sokoban("import", content, "--data", server.dataFolder, ...flags);
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout).collection;
    }),
});

const installed = async (client) =>
  (await client.read("/games/sokoban/collections")).collections.filter((collection) => !collection.built_in);

const leaders = async (client, variant) =>
  (await client.read(`/leaderboards/sokoban/${variant}`)).entries.map(({ player }) => player.name);

test("inspect lists the levels, and says what it skipped", async ({ sokoban }) => {
  expect(JSON.parse((await sokoban("inspect", levels, "--json")).stdout)).toMatchObject({
    title: "Café set",
    levels: [
      { position: 1, title: "Room" },
      { position: 3, title: "Short", rows: ["#####", "#@$.#", "#####"] },
    ],
    skipped: [{ position: 2, line: 14, reason: "The board has no box.", key: "board_has_no_box", values: {} }],
  });
  const plain = await sokoban("inspect", levels);
  expect(plain).toMatchObject({ status: 0, stderr: "Skipped level 2 on line 14: The board has no box.\n" });
  expect(plain.stdout).toMatch(/3 +5 x +3 +1 +Short\n2 read, 1 skipped/);
});

test("a file of no use fails, and a wrong option is a wrong call", async ({ sokoban }) => {
  const useless = await sokoban("inspect", "Dear reader", "--json");
  expect(useless.status).toBe(1);
  expect(JSON.parse(useless.stdout).error).toContain("no Sokoban collection");
  expect((await sokoban("inspect", levels, "--rule", "sticky")).status).toBe(2);
  expect((await sokoban("inspect", levels, "--encoding", "runes")).status).toBe(2);
});

test("an import appears on the running server, with leaderboards and progress", async ({ server, install }) => {
  const anna = await server.account("Anna");
  const id = await install(levels);
  expect(id).toMatch(/^caf-set-[0-9a-f]{8}$/);
  const { variants } = (await anna.read("/games")).games.find((game) => game.id === "sokoban");
  expect(variants.slice(-2)).toEqual([
    { id: `${id}.1`, title: "Room" },
    { id: `${id}.3`, title: "Short" },
  ]);
  await expectRefusal(anna.get(`/games/sokoban/variants/${id}.2`), 404, "unknown_variant");

  await solve(anna, `${id}.3`, "R");
  expect(await leaders(anna, `${id}.3`)).toEqual(["Anna"]);
  const about = { id, title: "Café set", author: "A team", notes: "Free to share.", rule: "classic" };
  expect(await installed(anna)).toEqual([{ id, built_in: false, levels: 2, solved: 1, about }]);
  const page = (query) => anna.read(`/games/sokoban/collections/${id}?${query}`);
  expect(await page("limit=1")).toMatchObject({ variants: [{ id: `${id}.1`, solved: false }], next: "1" });
  expect(await page("limit=1&cursor=1")).toMatchObject({
    variants: [{ solved: true, bests: { moves: { moves: 1, pushes: 1 } }, setup: { about: { collection: about } } }],
    next: null,
  });
  await expectRefusal(anna.get(`/games/sokoban/collections/${id}?limit=0`), 400, "bad_request");
});

test("the same file, however it was saved, is installed once", async ({ server, install }) => {
  const id = await install(levels);
  for (const again of [
    levels,
    Buffer.from(levels.replaceAll("\n", "\r\n"), "latin1"),
    Buffer.from(`\uFEFF${levels}`, "utf16le"),
    `Title: Renamed\n\n${levels}`,
  ]) {
    expect(await install(again)).toBe(id);
  }
  expect(await installed(server.anonymous())).toMatchObject([{ id, levels: 2, about: { title: "Renamed" } }]);
});

test("a copy without its notes takes no author, licence or par away", async ({ server, install }) => {
  const id = await install(`Author: A team\nFree to share.\n\nShort\n${corridor}Author: Another\nSolution: R\n`);
  expect(await install(corridor)).toBe(id);
  const collection = { author: "A team", notes: "Free to share." };
  expect(await installed(server.anonymous())).toMatchObject([{ about: collection }]);
  expect(await server.anonymous().read(`/games/sokoban/collections/${id}`)).toMatchObject({
    variants: [{ setup: { about: { author: "Another", par: { moves: 1, pushes: 1 }, collection } } }],
  });
});

test("an edited level or another rule starts with no records, and the rest keep theirs", async ({
  server,
  install,
}) => {
  const anna = await server.account("Anna");
  const first = await install(levels);
  await solve(anna, `${first}.1`, "drRRurD");
  await solve(anna, `${first}.3`, "R");

  const edited = await install(levels.replace("#@$.#", "#.$@#"));
  expect([await leaders(anna, `${edited}.1`), await leaders(anna, `${edited}.3`)]).toEqual([["Anna"], []]);
  expect(await leaders(anna, `${await install(levels, "--rule", "locking")}.1`)).toEqual([]);
});

test("a removed collection is gone, and has its records again when it comes back", async ({ server, install }) => {
  const anna = await server.account("Anna");
  const id = await install(levels);
  await solve(anna, `${id}.3`, "R");
  const remove = () => tickhall(["sokoban", "remove", id, "--data", server.dataFolder]);
  expect(await remove()).toMatchObject({ status: 0, stdout: `Removed ${id}. Its results are kept.\n` });
  expect(await installed(anna)).toEqual([]);
  await expectRefusal(anna.get(`/games/sokoban/variants/${id}.3`), 404, "unknown_variant");
  await expectRefusal(anna.get(`/games/sokoban/collections/${id}`), 404, "unknown_collection");
  expect((await remove()).status).toBe(1);
  expect(await leaders(anna, `${await install(levels)}.3`)).toEqual(["Anna"]);
});

test("the built-in collections come in pages, each level with its par", async ({ server }) => {
  const client = server.anonymous();
  const { collections } = await client.read("/games/sokoban/collections");
  expect(collections.map(({ id, about }) => [id, about.rule])).toEqual([
    ["locking", "locking"],
    ["classic", "classic"],
    ["depot", "classic"],
  ]);
  for (const { id, levels: count, about } of collections) {
    check("games/sokoban", "Collection", about);
    const variants = [];
    for (let after = 0; after !== null; ) {
      const page = await client.read(`/games/sokoban/collections/${id}?limit=7&cursor=${after}`);
      variants.push(...page.variants);
      after = page.next;
    }
    expect(variants.map((variant) => variant.id)).toEqual(Array.from({ length: count }, (_, i) => `${id}.${i + 1}`));
    for (const { setup } of variants) {
      check("games/sokoban", "Setup", setup);
      expect(setup.about.par.pushes).toBeGreaterThan(0);
    }
  }
});

test("a small file that stands for megabytes of boards is counted by what it would store", async ({ server }) => {
  test.slow();
  const player = await server.guest();
  const upload = async (file) => (await player.post("/levels?game=sokoban", file)).status;
  expect(await upload(Array(40).fill("@$.252*|254(255*|)").join("\n\n"))).toBe(201);
  const burst = 120;
  let files = 1;
  while (files < burst && (await upload("")) !== 429) files++;
  expect(files).toBeLessThan(burst);
});
