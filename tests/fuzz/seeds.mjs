// Writes one fuzzer's first inputs into a folder, from the project's own examples and levels.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { newKey, signToken } from "../support/provider.mjs";
import { zipOf } from "../support/zip.mjs";
import { conversations } from "./conversations.mjs";
import { request, writes } from "./writes.mjs";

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

const record = (kind, messages) =>
  JSON.parse(execFileSync(join(root, "build/fuzz/fuzz_record"), [kind, asLines(messages)]));

function checkEveryWriteHasASeed(paths) {
  for (const [path, methods] of Object.entries(paths)) {
    for (const method of ["post", "put", "patch", "delete"].filter((each) => methods[each])) {
      const line = new RegExp(`^${method} ${path.replace(/{\w+}/g, "[^/?\n]+")}[?\n]`, "i");
      if (!writes.flat().some((seed) => line.test(seed))) throw new Error(`writes.mjs lacks ${method} ${path}.`);
    }
  }
}

const seeds = {
  client_messages() {
    const examples = readAll("protocol/examples/conversations").map((text) => JSON.parse(text));
    return [...examples.map((example) => example.flatMap(({ client }) => client ?? [])), ...conversations].map(asLines);
  },

  replays() {
    const examples = readAll("protocol/examples/replays").map((text) => JSON.parse(text));
    const replays = [...examples, ...conversations.map((messages) => record("replay", messages))];
    // Only an installed level's setup is taken on trust, so only there does a changed one reach the game.
    const installed = replays.filter(({ game }) => game === "sokoban" || game === "manufactoria");
    return [...replays, ...installed.map((one) => ({ ...one, variant: "installed.1" }))].map((one) =>
      JSON.stringify(one),
    );
  },

  unstored() {
    const players = ["$PLAYER", "$BEN"].map((id) => ({ id, name: "Name", kind: 0 }));
    const plain = conversations.filter(([start]) => !start.daily && start.seats <= players.length);
    return plain.map((messages) => {
      const file = record("unstored", messages);
      const [[header], [last]] = [file.headers, file.progress];
      Object.assign(header, { players: players.slice(0, header.seats), started_at: file.stopped_at });
      Object.assign(header, header.seats === 1 ? { replaces: "$MATCH" } : { host: players[0], code: "123456" });
      const showing = { new_onlookers: ["$PUPIL"], new_hints: 0, new_solution: true, seats: last.outcome.seats };
      file.progress.unshift({ ...last, tick: 0, log: "", entries: 0, outcome: undefined, first_move: true, showing });
      return JSON.stringify(file);
    });
  },

  other_hosts() {
    const iss = "https://id.example";
    const claims = { iss, aud: ["hall"], azp: "hall", nonce: "once", iat: 9, nbf: 9, exp: 9e9, sub: "1", name: "Zoë" };
    const configuration = {
      issuer: iss,
      ...Object.fromEntries(
        ["authorization", "token", "userinfo"].map((each) => [`${each}_endpoint`, `${iss}/${each}`]),
      ),
      jwks_uri: `${iss}/keys`,
      token_endpoint_auth_methods_supported: ["client_secret_post"],
      authorization_response_iss_parameter_supported: true,
    };
    const signOn = (id_token, key) =>
      [
        JSON.stringify(claims),
        `200 ${JSON.stringify(configuration)}`,
        `200 ${JSON.stringify({ id_token, access_token: "opaque" })}`,
        `200 {"keys":[${key}]}`,
        `200 ${JSON.stringify({ sub: "1", preferred_username: "zoe@id.example", given_name: "Zoë" })}`,
      ].join("\n");
    const keys = ["ES256", "RS256", "PS256"].map(newKey);
    return [
      signOn("$SIGNED", "$KEY"),
      signOn("$SIGNED", `${JSON.stringify(keys[0].jwk)},$KEY`),
      ...keys.map((key) => signOn(signToken(key, claims), JSON.stringify(key.jwk))),
      "65\n0\n64.57",
      "Wed, 21 Oct 2026 07:28:00 GMT\n9\n1e3",
    ];
  },

  peer_messages() {
    const player = ["id", "Zoë", 0, 5, false];
    const commands = [
      ["input", 1, 60, '{"kind":"undo"}', 15],
      ["join", "claim", 0, "snake"],
      ["watch", 1],
      ["leave", false, true],
      ["add_bots", 2],
      ["remove", 1, "id"],
      ["lock", true],
      ["react", 0],
      ...["resign", "silence", "begin", "moves"].map((kind) => [kind]),
    ];
    const messages = [
      ...commands.map((command) => ["request", "m", 7, player, command, true, false]),
      ...["broadcast", "reactions"].map((kind) => [kind, "m", "{}"]),
      ...["spectator_frame", "seat_frame", "reply"].map((kind) => [kind, "m", 1, "{}"]),
      ...["announcement", "last_message"].map((kind) => [kind, "m", "{}", "{}"]),
      ["remove_viewer", "m", 7],
      ["charge", "m", 7, 1000],
      ["missed_lobby", "m", 7, player, "snake"],
      ["add_viewer", "m", 7, player, null, true],
      ["change", "subject"],
      ["hand_over", JSON.stringify(record("unstored", conversations[0]))],
      ["stop_notice"],
      ["stop_ack"],
    ];
    return [...messages.map((message) => asLines([message])), asLines(messages.slice(0, 3))];
  },

  lurd: () => [...levels().flatMap((level) => /^Solution: (.*)/m.exec(level)?.[1] ?? []), "2(l2(ud)r) r2R\n"],

  requests() {
    const bearer = "authorization: Bearer $TOKEN";
    const ids = {
      groups: "$GROUP",
      "group-codes": "$JOIN_CODE",
      tournaments: "$CUP",
      "tournament-codes": "$ENTRY_CODE",
      games: "$UPLOAD",
      matches: "$MATCH",
      results: "$MATCH",
    };
    const values = {
      game: "sokoban",
      variant: "$LEVEL",
      level: "$LEVEL",
      group: "$GROUP",
      day: "2026-12-25",
      limit: 1,
    };
    const { paths, components } = JSON.parse(read("protocol/openapi.json"));
    checkEveryWriteHasASeed(paths);

    /** An address of the API with no query, and with each of its parameters. */
    function gets([pattern, { get }]) {
      const id = ids[pattern.replace("/admin", "").split("/")[3]] ?? "$PLAYER";
      const path = pattern.replace(/{(\w+)}/g, (_, name) => values[name] ?? id);
      const queries = (get.parameters ?? [])
        .map((one) => components.parameters[one.$ref?.split("/").pop()] ?? one)
        .filter((one) => one.in === "query")
        .flatMap(({ name, schema }) => (schema?.enum ?? [values[name] ?? "1.2"]).map((value) => `?${name}=${value}`));
      return ["", ...queries].map((query) => request("GET", path + query, bearer));
    }

    const exportCursors = Array.from({ length: 25 }, (_, feature) => `${feature}_sokoban.$UPLOAD.1~5_1`);
    const headers = [
      "accept-encoding: br;q=1, gzip;q=0.5, *;q=0",
      "transfer-encoding: chunked",
      'if-none-match: W/"abc", "def"',
      "cookie: other=1; tickhall_login_0123abcd=$TOKEN; tickhall_login=old",
      "origin: http://hall:80\nhost: hall\nx-forwarded-for: 10.0.0.1:80, [fe80::1%eth0]:443, 127.0.0.1",
    ];
    const pages = ["/api/v1/games", "/api/v1/me", "/api/v1/address", "/players/$PLAYER", "/tournaments/$CUP"];
    return [
      ...Object.entries(paths)
        .filter(([, { get }]) => get)
        .flatMap(gets),
      ...exportCursors.map((cursor) => request("GET", `/api/v1/me/export?cursor=${cursor}`, bearer)),
      ...[...pages, "http://hall/play/sokoban/$LEVEL?100%"].flatMap((page) =>
        headers.map((header) => request("GET", page, header)),
      ),
      ...writes.map((requests) => requests.join("\f")),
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
