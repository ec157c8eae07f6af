import { join } from "node:path";
import { logInAs } from "../support/accounts";
import type { Client } from "../support/client";
import { days } from "../support/clock";
import { dump, sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { expectRefusal } from "../support/refusals";
import { installRelease, unownUploads } from "../support/releases";
import { password, Server } from "../support/server";
import { room, solve } from "../support/sokoban";

const collections = "/games/sokoban/collections";
const step = "#####\n#@$.#\n#####\n";
const file = (title: string) => `Title: ${title}\nAuthor: Ada\n\n${room}\n####\n#@ #\n####\n\n${step}`;
const custom = "?ctm=Two_Blues;Add_two_blues.;r:rbb|:bb;5;1;0;";

async function upload(client: Client, body: string | Buffer, query = "game=sokoban") {
  const answer = await client.post(`/levels?${query}`, body);
  expect(answer.status, answer.text).toBe(201);
  return answer.body;
}

const ownOf = async (client: Client, game = "sokoban") =>
  (await client.read(`/games/${game}/collections`)).collections.filter(({ own }) => own);
const titlesOf = async (client: Client, game?: string) => (await ownOf(client, game)).map(({ about }) => about.title);
const hasLevel = async (client: Client, id: string) =>
  (await client.get(`/games/sokoban/variants/${id}`)).status === 200;

test("a file and a custom level follow their player, with progress, and nobody else reads them", async ({ server }) => {
  const anna = await server.account("Anna");
  const { collection, variants, skipped } = await upload(anna, file("Mine"));
  await upload(anna, custom, "game=manufactoria");
  await solve(anna, variants[1].id, "R");
  await server.stop();
  await server.start();

  const device = await server.login("Anna");
  expect(await ownOf(device)).toMatchObject([
    { id: collection, levels: 2, solved: 1, first: variants[0].id, about: { title: "Mine", rule: "classic" } },
  ]);
  expect(await titlesOf(device, "manufactoria")).toEqual(["Two Blues"]);
  const path = `${collections}/${collection}`;
  expect(await device.read(`${path}?limit=1`)).toMatchObject({ variants: [{ solved: false }], skipped, next: "1" });
  expect(await device.read(`${path}?cursor=1`)).toMatchObject({ variants: [{ id: variants[1].id, solved: true }] });
  expect((await device.read(`/games/sokoban/variants/${variants[1].id}`)).collection).toBe(collection);

  const other = await server.guest();
  for (const stranger of [other, server.anonymous()]) {
    expect(await ownOf(stranger)).toEqual([]);
    await expectRefusal(stranger.get(path), 404, "unknown_collection");
  }
  await expectRefusal(other.request("DELETE", path), 404, "unknown_collection");
  expect(await titlesOf(device)).toEqual(["Mine"]);
});

test("the same file is kept once, and apart under another rule; its name and encoding are told", async ({ server }) => {
  const guest = await server.guest();
  const bytes = Buffer.from(`\xFF\xF9\xE8\xEA\n${room}\n${step}`, "latin1");
  const query = "game=sokoban&encoding=windows-1251&name=old.txt";
  const first = await upload(guest, bytes, query);
  expect(first.encoding).toBe("windows-1251");
  expect(await upload(guest, bytes, query)).toEqual(first);
  await upload(guest, bytes, `${query}&rule=locking`);
  const kept = (await ownOf(guest)).map(({ about }) => `${about.title} ${about.rule}`);
  expect(kept.sort()).toEqual(["old.txt classic", "old.txt locking"]);
  expect((await guest.read(`${collections}/${first.collection}`)).encoding).toBe("windows-1251");
  await expectRefusal(guest.post(`/levels?game=sokoban&name=${"x".repeat(1025)}`, step), 400, "bad_request");
});

test("removing a file deletes what nobody else has, and progress comes back with it", async ({ server }) => {
  const [anna, ben] = [await server.guest(), await server.guest()];
  const { collection, variants } = await upload(anna, file("Shared"));
  await upload(ben, file("Shared"));
  await solve(anna, variants[1].id, "R");
  const remove = async (client: Client) => (await client.request("DELETE", `${collections}/${collection}`)).status;

  expect(await remove(anna)).toBe(204);
  expect(await ownOf(anna)).toEqual([]);
  expect((await ben.read(`${collections}/${collection}`)).variants).toHaveLength(2);
  expect(await remove(ben)).toBe(204);
  expect(await Promise.all(variants.map(({ id }) => hasLevel(anna, id)))).toEqual([false, true]);
  await expectRefusal(anna.request("DELETE", `${collections}/classic`), 404, "unknown_collection");

  await upload(anna, file("Shared"));
  expect(await ownOf(anna)).toMatchObject([{ id: collection, solved: 1 }]);
});

test("an upload past a limit is refused whole", async ({ server }) => {
  const guest = await server.guest();
  await upload(guest, file("First"));
  for (const full of ["levels = 99999, bytes = 0", `levels = 2, bytes = ${128 * 1024 * 1024}`]) {
    sql(server, `UPDATE uploads SET ${full}`);
    const refused = guest.post("/levels?game=sokoban", file("Second"));
    expect(await expectRefusal(refused, 409, "too_many_uploads")).toContain("100000 levels and 128 MiB");
  }
  sql(
    server,
    `UPDATE uploads SET bytes = 0;
     WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999)
     INSERT INTO uploads SELECT player_id, 'snake', CAST(n AS TEXT), 0, 0, 0, '', '', '' FROM uploads, numbers`,
  );
  await expectRefusal(guest.post("/levels?game=manufactoria", custom), 409, "too_many_uploads");
  await upload(guest, file("First"));
  expect(sql(server, "SELECT count(*) FROM levels")).toBe("2");
});

test("levels do not expire while their owner has them", async ({ server }) => {
  const anna = await server.account("Anna");
  const [kept, unowned] = [await upload(anna, file("Kept")), await upload(anna, file("Unowned"))];
  await server.stop();
  sql(
    server,
    `DELETE FROM upload_levels WHERE upload_id = '${unowned.collection}';
     UPDATE levels SET added_at = CASE WHEN setup LIKE '%Kept%' THEN 1 ELSE 2 END`,
  );
  await server.start();
  await expect.poll(() => hasLevel(anna, unowned.variants[0].id), { timeout: 60_000 }).toBe(false);
  expect((await anna.read(`${collections}/${kept.collection}`)).variants).toHaveLength(2);
});

test("a guest's levels join the account, are exported, and are deleted with it", async ({ server }) => {
  await upload(await server.account("Anna"), file("Both"));
  const guest = await server.guest();
  await upload(guest, file("Both"));
  const { collection } = await upload(guest, file("Secret"));
  const half = { name: "Half", code: "x".repeat(32 * 1024), revision: 0 };
  expect((await guest.request("PUT", "/me/drafts/manufactoria/new-level/a", half)).status).toBe(201);

  const anna = await logInAs(guest, "Anna");
  expect(await titlesOf(anna)).toEqual(["Secret", "Both"]);
  expect((await anna.read(`${collections}/${collection}`)).variants).toHaveLength(2);
  const exported = await anna.read("/me/export");
  expect(exported).toMatchObject({ drafts: [{ variant: "new-level", name: "Half" }], next: null });
  expect(exported.collections.map(({ about }) => about.title)).toEqual(["Both", "Secret"]);
  expect(exported.levels.filter((level) => level.collection === collection)).toMatchObject([
    { position: 1, setup: { rows: room.trim().split("\n") } },
    { position: 3, setup: { rows: step.trim().split("\n") } },
  ]);

  expect((await anna.post("/me/deletion", { password })).status).toBe(204);
  // A round of expiry begins when the server starts.
  await server.stop();
  await server.start();
  await expect.poll(() => sql(server, "SELECT count(*) FROM levels"), { timeout: 60_000 }).toBe("0");
  expect(dump(server)).not.toMatch(/Secret|Half/);
});

test("a file of 5,000 levels is stored whole, and exported in parts", async ({ server }) => {
  const guest = await server.guest();
  const { collection, variants } = await upload(
    guest,
    `Title: Big\n${"A line of notes, which each level holds.\n".repeat(10)}Author: Ada\n${`\n${step}`.repeat(5000)}`,
  );
  expect(await guest.read(`${collections}/${collection}?cursor=4999`)).toMatchObject({
    collection: { levels: 5000 },
    variants: [{ id: variants[4999].id }],
  });
  const parts = [await guest.read("/me/export")];
  while (parts.at(-1).next) parts.push(await guest.read(`/me/export?cursor=${parts.at(-1).next}`));
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.flatMap(({ levels = [] }) => levels.map(({ variant }) => variant))).toEqual(
    variants.map(({ id }) => id),
  );
  await expectRefusal(guest.get("/me/export?cursor=a.b"), 400, "bad_request");
});

/** As the page of 0.1.0 kept it, when a reason had no key. */
const listed = ({ variants, skipped }) => ({
  name: "",
  variants: variants.map(({ id }) => id),
  skipped: skipped.map(({ position, line, reason }) => ({ position, line, reason })),
});
const claim = async (client: Client, uploads, confirmed = false) =>
  (await client.post("/levels/claims?game=sokoban", { files: uploads.map(listed), confirmed })).body.outcomes;

test("a list from a browser goes unasked only to one who is known to have brought it", async ({ server }) => {
  const [anna, classmate] = [await server.guest(), await server.account("Ben")];
  const [played, unplayed] = [await upload(anna, file("Played")), await upload(anna, file("Unplayed"))];
  await solve(anna, played.variants[1].id, "R");
  unownUploads(server);
  const files = [played, unplayed, { variants: [{ id: "own-gone" }, { id: "classic.1" }], skipped: [] }];

  const laterLogin = await logInAs(server.anonymous(), "Ben");
  expect(await claim(laterLogin, files)).toEqual(["unsure", "unsure", "expired"]);
  expect(await ownOf(classmate)).toEqual([]);

  for (const _ of ["once", "again"]) expect(await claim(anna, files)).toEqual(["kept", "kept", "expired"]);
  expect((await titlesOf(anna)).sort()).toEqual(["Played", "Unplayed"]);
  expect(await anna.read(`${collections}/${played.collection}?cursor=2`)).toMatchObject({
    collection: { solved: 1 },
    variants: [{ id: played.variants[1].id }],
  });
  expect((await anna.read(`${collections}/${played.collection}`)).skipped).toMatchObject(listed(played).skipped);
  expect(await claim(laterLogin, [unplayed]), "a claim is not an upload").toEqual(["unsure"]);
  const tooMany = anna.post("/levels/claims?game=sokoban", { files: Array(51).fill(listed(played)) });
  await expectRefusal(tooMany, 413, "too_large");
});

test("a file that others have played too is lost to nobody", async ({ server }) => {
  const [anna, cat] = [await server.guest(), await server.guest()];
  const common = await upload(anna, file("Common"));
  const ben = await server.guest();
  for (const player of [ben, cat]) await solve(player, common.variants[1].id, "R");
  unownUploads(server);

  expect(await claim(ben, [common])).toEqual(["shared"]);
  expect(await claim(anna, [common])).toEqual(["unsure"]);
  expect(await claim(anna, [common], true)).toEqual(["kept"]);
  expect([await titlesOf(anna), await titlesOf(ben)]).toEqual([["Common"], ["Common"]]);
});

test("levels from 0.1.0 keep their time when another player adds and removes them", async ({ folder }) => {
  const server = new Server(join(folder, "data"));
  const source = new Server(join(folder, "source"));
  try {
    await source.start();
    const [{ id }] = (await upload(await source.guest(), step)).variants;
    const setup = sql(source, "SELECT setup FROM levels");
    const addedAt = Date.now() - days(80);
    installRelease("0.1.0", server);
    sql(server, `INSERT INTO levels VALUES ('sokoban', '${id}', NULL, NULL, '', '', ${addedAt}, '${setup}')`);
    await server.start();

    const ben = await server.guest();
    const { collection, variants } = await upload(ben, step);
    expect(variants).toMatchObject([{ id }]);
    expect((await ben.request("DELETE", `${collections}/${collection}`)).status).toBe(204);
    expect(sql(server, `SELECT added_at FROM levels WHERE variant = '${id}'`)).toBe(String(addedAt));
  } finally {
    await Promise.all([server.stop(), source.stop()]);
  }
});
