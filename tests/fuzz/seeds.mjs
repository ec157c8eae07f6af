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

  requests() {
    const request = (method, path, header, body = "") => `${method} ${path}\n${header}\n\n${body}`;
    const bearer = "authorization: Bearer $TOKEN";
    const post = (path, body) => request("POST", `/api/v1${path}`, bearer, JSON.stringify(body));
    const ids = { groups: "$GROUP", tournaments: "$CUP", games: "$UPLOAD" };
    const values = {
      game: "sokoban",
      variant: "$LEVEL",
      level: "$LEVEL",
      group: "$GROUP",
      day: "2026-12-25",
      limit: 1,
    };
    const { paths, components } = JSON.parse(read("protocol/openapi.json"));

    /** An address of the API with no query, and with each of its parameters. */
    function gets([pattern, { get }]) {
      const path = pattern.replace(/{(\w+)}/g, (_, name) => values[name] ?? ids[pattern.split("/")[3]] ?? "$PLAYER");
      const queries = (get.parameters ?? [])
        .map((one) => components.parameters[one.$ref?.split("/").pop()] ?? one)
        .filter((one) => one.in === "query")
        .flatMap(({ name, schema }) => (schema?.enum ?? [values[name] ?? "1.2"]).map((value) => `?${name}=${value}`));
      return ["", ...queries].map((query) => request("GET", path + query, bearer));
    }

    const exportCursors = Array.from({ length: 25 }, (_, feature) => `${feature}_sokoban.$UPLOAD.1~5_1`);
    const headers = [
      "accept-encoding: br;q=1, gzip;q=0.5, *;q=0",
      'if-none-match: W/"abc", "def"',
      "cookie: other=1; tickhall_login_0123abcd=$TOKEN; tickhall_login=old",
      "origin: http://hall:80\nhost: hall\nx-forwarded-for: 10.0.0.1:80, [fe80::1%eth0]:443, 127.0.0.1",
    ];
    const pages = ["/api/v1/games", "/api/v1/me", "/api/v1/address", "/players/$PLAYER", "/tournaments/$CUP"];
    const skipped = [{ position: 2, line: 5, reason: "No player." }];
    const cup = { name: "Cup", format: "rounds", game: "snake", variants: ["arena"], group: "$GROUP", weekly: true };
    const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
    return [
      ...Object.entries(paths)
        .filter(([, { get }]) => get)
        .flatMap(gets),
      ...exportCursors.map((cursor) => request("GET", `/api/v1/me/export?cursor=${cursor}`, bearer)),
      ...[...pages, "http://hall/play/sokoban/$LEVEL?100%"].flatMap((page) =>
        headers.map((header) => request("GET", page, header)),
      ),
      post("/groups/$GROUP/accounts/check", { names: [{ name: "Zoë Li", line: 3 }, { name: "anna" }, { name: " " }] }),
      post("/levels/claims?game=sokoban", { files: [{ name: "a.sok", variants: ["$LEVEL"], skipped }] }),
      post("/tournaments", { ...cup, starts_at: inDays(1), ends_at: inDays(2), time_zone: "Asia/Shanghai" }),
    ];
  },

  texts: () => [
    "Zoë O’Neil",
    "王 小明",
    "Guest 1234",
    "Scunthorpe s h 1 t: thorpe",
    "👩‍👩‍👧 🇩🇪",
    "１２３４-五六七八",
    "2026-12-25",
    "2026-12-25T08:00:00.25+05:30",
    "Europe/Berlin",
    '=1+2;"@A1"',
  ],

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
    const defined = custom.replace(
      ";:b|",
      ";task-any-transform-48-0123456789abcdef01234567-of-0123456789abcdef01234567|:b|",
    );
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
