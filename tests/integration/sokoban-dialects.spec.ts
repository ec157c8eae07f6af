import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures";
import { tickhall } from "../support/program";

const test = base.extend({
  /** What `tickhall sokoban inspect --json` says of a file of this content. */
  inspect: async ({ folder }, use) =>
    use(async (content, ...flags) => {
      const file = join(folder, "levels.txt");
      await writeFile(file, content);
      return JSON.parse((await tickhall(["sokoban", "inspect", file, "--json", ...flags])).stdout);
    }),
});

/** Each "%" stands for a board that "R" wins. */
const withBoards = (text: string) => text.replaceAll("%", "#####\n#@$.#\n#####\n");
const titlesOf = ({ levels }) => levels.map(({ title }) => title);

/** Node can only decode these encodings, so this looks up each character among all codes of one and two bytes. */
function encode(text: string, encoding: string): Buffer {
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  for (let code = 0xffff; code > 0; code = code === 0x8100 ? 0xff : code - 1) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Buffer.from([...text].flatMap((character) => codes.get(character)));
}

for (const [encoding, name, title, notes] of [
  ["shift_jis", "Shift_JIS", "せまい廊下", "箱をゴールまで運びましょう。引くことはできません。"],
  ["euc-jp", "EUC-JP", "せまい廊下", "箱をゴールまで運びましょう。引くことはできません。"],
  ["windows-1251", "windows-1251", "Узкий коридор", "Поставьте все ящики на свои места."],
  ["koi8-r", "KOI8-R", "Узкий коридор", "Поставьте все ящики на свои места."],
  ["big5", "Big5", "小小的房間", "這是一個很簡單的關卡，只要一步就可以完成了。"],
  ["gbk", "GB18030", "小小的房间", "这是一个很简单的关卡，只要一步就可以完成了。"],
  ["euc-kr", "KSC_5601", "좁은 복도", "상자를 오른쪽으로 밀어서 목표 지점에 놓으세요."],
  ["windows-1252", "windows-1252", "Première pièce", "Poussez la caisse à droite, jusqu'à l'arrivée."],
]) {
  test(`a collection in ${encoding} is read, and its encoding is named`, async ({ inspect }) => {
    const file = encode(withBoards(`%Title: ${title}\n${notes}\n`), encoding);
    const endOfDosFile = Buffer.from([0x1a]);
    expect(await inspect(Buffer.concat([file, endOfDosFile]))).toMatchObject({
      encoding: name,
      levels: [{ title, notes }],
    });
  });
}

test("UTF-8 with one accent is UTF-8, and UTF-16 needs a BOM or its name", async ({ inspect }) => {
  const text = withBoards("Café\n%");
  expect(await inspect(text)).toMatchObject({ encoding: "UTF-8", levels: [{ title: "Café" }] });
  expect(titlesOf(await inspect(Buffer.from(`\uFEFF${text}`, "utf16le")))).toEqual(["Café"]);
  const unmarked = Buffer.from(text, "utf16le");
  expect((await inspect(unmarked)).error).toContain("UTF-16 without a BOM");
  expect(titlesOf(await inspect(unmarked, "--encoding", "utf-16le"))).toEqual(["Café"]);
});

test("a line of credit is never a title", async ({ inspect }) => {
  for (const [file, titles] of [
    ["; A set\n\n%; 1\n; Copyright: A team\n\n%; 2\n; Copyright: A team\n", ["1", "2"]],
    ["; A set\n\n%\n; No. 1\n; Made in a day\n\n%\n; No. 2\n; Made in a week\n", ["No. 1", "No. 2"]],
    ["; A set\n\n%; Hall\n; © A team\n; Date: today\n\n%; Yard\n; © A team\n", ["Hall", "Yard"]],
    ["%; Hall\nAuthor: A team\n\n%; Yard\nAuthor: A team\n", ["Hall", "Yard"]],
    ["%; Author: A team\n; Title: Hall\n\n%; Author: A team\n; Title: Yard\n", ["Hall", "Yard"]],
    ["; Hall\n; Copyright: A team\n\n%\n; Yard\n; Author: A team\n\n%", ["Hall", "Yard"]],
    ["Hall\nCopyright 2020 A team\n%\n; Copyright: A team\n%", ["Hall", "2"]],
  ]) {
    const read = await inspect(withBoards(file));
    expect(titlesOf(read), file).toEqual(titles);
    expect(read.levels[0].notes ?? read.levels[0].author, file).toMatch(/A team|Made in a day/);
  }
});

test("a saved game is hidden, and does not stand in for the solution after it", async ({ inspect }) => {
  for (const saved of ["SaveGame 1/1\n[]L", "Saved game: *R", "Snapshot\n[rr]ll\nrr\n*", "2(rl)*R", "; {r}R*"]) {
    const { levels } = await inspect(withBoards(`Hall\n%Go right.\n${saved}\n\nSolution\nR\n\nYard\n%`));
    expect(levels, saved).toMatchObject([{ title: "Hall", notes: "Go right.", par: { moves: 1 } }, { title: "Yard" }]);
  }
});

test("a file may have 8,000,000 squares, and no more", async ({ inspect }) => {
  // Boards without a box count too, and are quick to read.
  const largest = (count: number) => "255#|#@252-#|252(#253-#|)255#\n\n".repeat(count);
  const read = await inspect(withBoards(`${largest(123)}%`));
  expect([read.error, read.skipped.length]).toEqual([undefined, 123]);
  expect((await inspect(largest(124))).error).toContain("8,000,000 squares");
});
