// Writes one fuzzer's first inputs into a folder, from the project's own examples and levels.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { newKey, signToken } from "../support/provider.mjs";
import { zipOf } from "../support/zip.mjs";
import { conversations } from "./conversations.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const readAll = (folder) => readdirSync(join(root, folder)).map((name) => read(folder, name));
const paragraphs = (text) => text.split("\n\n");

const levels = () => readAll("server/games/sokoban/levels").flatMap(paragraphs);

/** One level in each other way that a file can hold it. */
function dialectsOf(level) {
  const rows = level.split("\n").filter((line) => /^ *#/.test(line));
  const packed = rows.join("|").replaceAll(" ", "-");
  const lines = rows.map((row) => `<L>${row}</L>`).join("\n");
  return [
    `; A title\n\n${packed.replace(/(.)\1+/g, (run, symbol) => run.length + symbol)}\n`,
    `<?xml version="1.0" encoding="UTF-8"?>\n<SokobanLevels><Title>Zoë</Title><Description>Notes</Description>
<LevelCollection Copyright="Tickhall"><Level Id="1">${lines}</Level></LevelCollection></SokobanLevels>`,
    Buffer.from(`\ufeff${level.replaceAll("\n", "\r\n")}`, "utf16le"),
    Buffer.from(`Zoë\n${level}`, "latin1"),
  ];
}

const asLines = (messages) => messages.map((message) => JSON.stringify(message)).join("\n");

const seeds = {
  client_messages() {
    const examples = readAll("protocol/examples/conversations").map((text) => JSON.parse(text));
    return [...examples.map((example) => example.flatMap(({ client }) => client ?? [])), ...conversations].map(asLines);
  },

  replays() {
    const record = (messages) => execFileSync(join(root, "build/fuzz/fuzz_record"), [asLines(messages)]);
    const replays = [...readAll("protocol/examples/replays"), ...conversations.map(record)].map((one) =>
      JSON.parse(one),
    );
    // Only an installed level's setup is taken on trust, so only there does a changed one reach the game.
    const installed = replays.filter(({ game }) => game === "sokoban" || game === "manufactoria");
    return [...replays, ...installed.map((one) => ({ ...one, variant: "installed.1" }))].map((one) =>
      JSON.stringify(one),
    );
  },

  id_tokens() {
    const claims = {
      iss: "https://id.example",
      aud: ["hall"],
      azp: "hall",
      nonce: "once",
      iat: 900,
      exp: 2000,
      sub: "1",
    };
    const lines = (key) => [JSON.stringify({ keys: [key.jwk] }), signToken(key, claims), JSON.stringify(claims)];
    return ["ES256", "RS256", "PS256"].map((alg) => lines(newKey(alg)).join("\n"));
  },

  lurd: () => [...levels().flatMap((level) => /^Solution: (.*)/m.exec(level)?.[1] ?? []), "2(l2(ud)r) r2R\n"],

  sokoban_files: () => [
    ...levels(),
    levels().slice(0, 4).join("\n\n"),
    ...levels().slice(1, 5).flatMap(dialectsOf),
    ...[true, false].map((stored) =>
      zipOf(
        { "a/": "", "a/1.sok": levels()[1], "Zoë.slc": dialectsOf(levels()[2])[1], "readme.txt": "Notes" },
        { stored },
      ),
    ),
    zipOf({ "inner.zip": zipOf({ "1.xsb": levels()[1] }), "2.xsb": `${levels()[2]}\nRule: locking` }),
  ],

  manufactoria_codes() {
    const machines = paragraphs(read("tests/unit/games/manufactoria_solutions.txt")).filter((one) => one.length < 600);
    const custom = "?lvl=32&code=c12:6f3;i12:7f5hb;b12:8f3;&ctm=Zo%C3%AB;Add_a_blue.;:b|r:rb|b:x|bb:*;5;1;0;";
    const defined = custom.replace(";:b|", ";task-any-transform-48-0123456789abcdef01234567|:b|");
    return [
      ...machines,
      machines.slice(1, 4).join("\n\n"),
      custom,
      defined,
      encodeURIComponent(custom),
      "c12:6f3;\n> q12:7f3;",
    ];
  },
};

const [name, folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [index, seed] of seeds[name]().entries()) writeFileSync(join(folder, `seed-${index}`), seed);
