import {
  earlyCatalogues,
  englishCatalogues,
  entriesOf,
  filesUnder,
  messageTranslator,
  readSource,
  runClient,
  translations,
} from "../support/catalogues";
import { expect, test } from "../support/fixtures";

/** Tables of the server's words, which have no English side. */
const fromServer = /^(server\.houseBots|sokobanLevels|messages)\./;

const groups: Record<string, string>[] = Object.values(JSON.parse(readSource("protocol/messages.json")));
const englishMessages = groups.flatMap((group) => Object.entries(group));

/** The places of an entry, with any quotes around them. */
const placesOf = (wording: string) => [...new Set(wording.match(/"\{\w+\}"|\{\w+\}/g))].sort();

test("every language has every key of English, and no other", async () => {
  const keysOf = (catalogues) =>
    entriesOf(catalogues)
      .filter(([path]) => !fromServer.test(path))
      .map(([path, entry]) => `${path}: ${typeof entry}`);
  const english = keysOf(await englishCatalogues());
  expect(english).toEqual(expect.arrayContaining(["site.close: string", "sokoban.level: function"]));
  const all = await translations();
  expect(Object.keys(all)).toContain("zh-Hans");
  for (const [tag, catalogues] of Object.entries(all)) {
    const own = keysOf(catalogues);
    const missing = english.filter((key) => !own.includes(key));
    const spare = own.filter((key) => !english.includes(key));
    expect({ tag, missing, spare }).toEqual({ tag, missing: [], spare: [] });
  }
});

test("what a first visit can show is in the first download of every language", async () => {
  // Offers of old lists are shown only on the pages of Sokoban and Manufactoria.
  const early = (await earlyCatalogues()).filter((name) => name !== "listOffers");
  expect(early).toContain("site");
  const { languages } = await runClient("en", `export { languages } from "./client-web/src/text/language";`);
  for (const { loadFirst } of languages.slice(1)) {
    const { catalogues } = await loadFirst();
    expect(early.filter((name) => !(name in catalogues))).toEqual([]);
  }
});

test("every title and comment of the built-in Sokoban levels is translated", async () => {
  const files = filesUnder("server/games/sokoban/levels").map(readSource).join("\n");
  const english = new Set([...files.matchAll(/^(?:Title|Comment): (.*)/gm)].map(([, words]) => words));
  for (const { sokobanLevels } of Object.values(await translations())) {
    expect(Object.keys(sokobanLevels).sort()).toEqual([...english].sort());
  }
});

test("every message of the server's has a key of its own, and the same values in every language", async () => {
  const places = (entries: [string, string][]) => entries.map(([key, wording]) => [key, placesOf(wording)]).sort();
  for (const { messages } of Object.values(await translations())) {
    expect(places(Object.entries(messages))).toEqual(places(englishMessages));
  }
});

test("every bot of the house has a name in every language", async () => {
  const names = readSource("protocol/house_names.hpp").match(/(?<=")\w+(?=")/g);
  for (const { server } of Object.values(await translations())) expect(Object.keys(server.houseBots)).toEqual(names);
});

test("a refusal has a key and values, in which a player's text stays text", async ({ server }) => {
  const guest = await server.guest();
  const translate = await messageTranslator("zh-CN");
  const part = "z{rule}$1";
  const [report] = (await guest.post("/checks?game=manufactoria", `?lvl=1&code=${part}x;`)).body.reports;
  const fault = {
    key: "bad_part",
    values: { index: 1, text: `${part}x`, rule: { key: "part_needs_letter", values: {} } },
  };
  const worded = { key: "fault_at", values: { line: 1, column: 13, fault } };
  expect(report).toMatchObject({ ...worded, fault: worded });
  const quoted = JSON.stringify(`${part}x`);
  expect(report.message).toBe(`Line 1, column 13: Part 1, ${quoted}, must start with c, i, p, q, b, r, g or y.`);
  expect(translate(report)).toBe(`第 1 行第 13 列：第 1 个零件 ${quoted} 必须以 c、i、p、q、b、r、g 或 y 开头。`);

  const { error } = (await guest.post(`/levels?game=${"x".repeat(500)}`, "")).body;
  expect(error).toMatchObject({ code: "unknown_game", key: "unknown_game", values: { id: `${"x".repeat(80)}…` } });
  expect(translate({ key: "of_a_newer_server", values: {} })).toBeUndefined();
});

test("a refusal in Chinese names the same place, limit and cause", async ({ server }) => {
  const translate = await messageTranslator("zh-CN");
  const guest = await server.guest();
  const level = (fields: string) => `?lvl=32&code=&ctm=${fields}`;
  for (const [game, file, chinese] of [
    ["sokoban", "######\n#@$$.#\n######", "没有可玩的关卡。第 1 关（第 1 行）：地图上有 2 个箱子，却有 1 个目标点。"],
    ["sokoban", '<?xml version="1.0"?>\n<SokobanLevels>\n</Level>', "XML 第 3 行有误：开始标签与结束标签不匹配。"],
    ["sokoban", '<?xml version="1.0"?><box/>', '这个 XML 的类型是 "box"，只能读取 SLC（"SokobanLevels"）。'],
    ["manufactoria", level("A;B;b:*|b:x;5;3;0;"), '第 1 行第 27 列：示例 2（"b:x"）与前面的示例矛盾。'],
    ["manufactoria", level("A;B;b:*;6;3;0;"), '第 1 行第 27 列：场地大小必须是 5 到 15 之间的奇数，不能是 "6"。'],
    [
      "manufactoria",
      level(`${"A".repeat(101)};B;b:*;5;3;0;`),
      "第 1 行第 19 列：自定义关卡的标题字数最多为 100，现在是 101。",
    ],
  ]) {
    const { body } = await guest.post(`/levels?game=${game}`, file);
    expect.soft(translate(body.error)).toBe(chinese);
  }
});
