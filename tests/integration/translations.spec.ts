import {
  englishCatalogues,
  entriesOf,
  filesUnder,
  messageTranslator,
  readSource,
  translations,
} from "../support/catalogues";
import { expect, test } from "../support/fixtures";

/** Tables of the server's words, which have no English side. */
const fromServer = /^(server\.(levels|names)|serverMessages)\./;

/** The string literals of a C++ file, with neighbours joined as the compiler joins them. */
function literalsOf(path: string) {
  const code = readSource(path)
    .replace(/^\s*\/\/.*/gm, "")
    .replace(/'\\?.'/g, "")
    .replace(/"\s*\n\s*"/g, "");
  return [...code.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)].map(([, literal]) => literal.replaceAll('\\"', '"'));
}

const sourcesUnder = (folder: string) => filesUnder(folder).filter((path) => /\.[ch]pp$/.test(path));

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

test("every title and comment of the built-in Sokoban levels is translated", async () => {
  const files = filesUnder("server/games/sokoban/levels").map(readSource).join("\n");
  const english = new Set([...files.matchAll(/^(?:Title|Comment): (.*)/gm)].map(([, words]) => words));
  for (const { server } of Object.values(await translations())) {
    expect(Object.keys(server.levels).sort()).toEqual([...english].sort());
  }
});

test("every pattern is something that the server says, and keeps all its values", async () => {
  const said = ["server", "protocol"].flatMap(sourcesUnder).flatMap(literalsOf).join("\n");
  const { xmlFaults } = await import("../../client-web/src/text/zh-Hans/server-messages");
  for (const { server, serverMessages } of Object.values(await translations())) {
    for (const [pattern, own] of Object.entries<string>({ ...server.names, ...serverMessages })) {
      if (pattern in xmlFaults) continue;
      const literals = pattern.split("{}");
      expect
        .soft(
          literals.filter((literal) => !said.includes(literal)),
          pattern,
        )
        .toEqual([]);
      expect.soft(new Set(own.match(/\{\d\}/g)).size, pattern).toBe(literals.length - 1);
    }
  }
});

test("every sentence that refuses a file, a level or a code has a pattern", async () => {
  const files = [
    ...sourcesUnder("server/games/sokoban/files"),
    "server/games/sokoban/board.cpp",
    ...["check", "code", "custom", "link", "workshop"].map((name) => `server/games/manufactoria/${name}.cpp`),
  ];
  // The page words these itself, from the fields beside them, or cannot cause them.
  const neverShown = /^(On \{\} the robot|Parts \{\}, time|Dropped |The judge has given no)/;
  const sentences = files
    .flatMap(literalsOf)
    .filter((literal) => /^[A-Z]\w* .*[.;}]$/.test(literal) && !neverShown.test(literal));
  expect(sentences.length).toBeGreaterThan(40);
  for (const { serverMessages } of Object.values(await translations())) {
    expect(sentences.filter((sentence) => !(sentence in serverMessages))).toEqual([]);
  }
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
    expect.soft(translate(body.error.message)).toBe(chinese);
  }
  expect(translate(String.raw`Part 2, "a, \"b, $1 {1}", must end here with ";".`)).toBe(
    String.raw`第 2 个零件 "a, \"b, $1 {1}" 必须在这里以 ";" 结束。`,
  );
  expect(translate("Something new.")).toBeUndefined();
});
