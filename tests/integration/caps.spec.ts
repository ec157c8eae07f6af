import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { hardLevel } from "../bench/levels.mjs";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { logLines, metric, readiness } from "../support/monitoring";
import { moveOnce } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { addLevel } from "../support/sokoban";

const opens = (client, headers = {}) => client.connect(headers).then(Boolean, (error) => error.message);
const unfinished = async (client) => (await client.read("/me/matches")).matches.length;

test.describe("at the cap on sockets", () => {
  test.use({ flags: "--max-sockets 2" });

  test("newcomers are told that it is full, while players go on and come back", async ({ server }) => {
    const [player, newcomer] = [await server.guest(), await server.guest()];
    const match = await player.start("2048");
    const watcher = await server.anonymous().connect();
    expect(await opens(newcomer)).toBe("Upgrade refused: 503 full");
    expect(await opens(server.anonymous())).toBe("Upgrade refused: 503 full");
    const refused = await server.anonymous().post("/guests");
    expect(await expectRefusal(refused, 503, "full")).toContain("2 sockets");
    expect(refused.headers["retry-after"]).toBeDefined();
    expect((await send(server.url, "GET", "/healthz")).status).toBe(200);
    expect(await readiness(server)).toBe("200 ok");
    await moveOnce(match);

    await expect.poll(() => unfinished(player)).toBe(1);
    await moveOnce(await player.join(match.id));
    expect(await opens(player)).toBe(true);
    expect(await opens(player)).toBe("Upgrade refused: 503 full");

    await watcher.close();
    await expect.poll(() => opens(newcomer)).toBe(true);
    expect(logLines(server, "full")[0].setting).toBe("--max-sockets");
  });
});

test("a class of sixty behind one address fits, with three tabs and six connections each", async ({ server }) => {
  const idle = Array.from({ length: 360 }, () => connect(server.port, "127.0.0.1"));
  await Promise.all(idle.map((connection) => once(connection, "connect")));
  for (let tab = 0; tab < 180; tab++) await server.anonymous().connect();
  await moveOnce(await (await server.guest()).start("2048"));
  for (const connection of idle) connection.destroy();
});

/** Opens sockets until three are open. One that was closed a moment ago may still count. */
async function openThree(server, headers = {}) {
  for (let count = 0; count < 3; count++) await expect.poll(() => opens(server.anonymous(), headers)).toBe(true);
}

test.describe("at the cap on an address's connections", () => {
  test.use({ flags: "--max-connections-per-address 3" });

  test("one more is refused, whatever address it claims, but health is still answered", async ({ server }) => {
    await openThree(server);
    expect(await opens(server.anonymous(), { "X-Forwarded-For": "192.0.2.1" })).toContain("429 rate_limited");
    expect(await expectRefusal(server.anonymous().get("/games"), 429, "rate_limited")).toContain("3 connections");
    expect((await send(server.url, "GET", "/healthz")).status).toBe(200);
    await server.sockets[0].close();
    await expect.poll(() => opens(server.anonymous())).toBe(true);
  });
});

test.describe("behind a trusted proxy", () => {
  test.use({ flags: "--max-connections-per-address 3 --trusted-proxy 127.0.0.1 --unlimited-from 192.0.2.9" });

  test("connections count for the forwarded address, unless that is exempt", async ({ server }) => {
    const from = (last) => ({ "X-Forwarded-For": `192.0.2.${last}` });
    for (const last of [1, 2, 9, 9]) await openThree(server, from(last));
    expect(await opens(server.anonymous(), from(1))).toContain("429 rate_limited");
  });
});

test.describe("at a player's caps", () => {
  test.use({ flags: "--max-matches-per-player 3 --max-shared-matches-per-player 1" });

  test("a match more is refused on any socket, but one may be started again or make room", async ({ server }) => {
    const guest = await server.guest();
    const first = await guest.start("hanoi", "discs-3");
    for (const variant of ["discs-4", "discs-5"]) await first.socket.start("hanoi", variant);
    await expect.poll(() => unfinished(guest)).toBe(3);
    await expect(first.socket.start("2048")).rejects.toThrow(/too_many_matches.*3 unfinished/);
    await expect(guest.start("2048")).rejects.toThrow("too_many_matches");
    await (await server.guest()).start("2048");

    await (await first.socket.start("hanoi", "discs-3")).resign();
    await first.socket.start("2048");
  });

  test("a lobby more is refused", async ({ server }) => {
    const socket = await (await server.guest()).connect();
    const lobby = { type: "start", game: "2048", variant: "classic", seats: 2 };
    await socket.enter(lobby);
    await expect(socket.enter(lobby)).rejects.toThrow(/too_many_matches.*1 lobbies/);
    await expect(socket.enter({ type: "quick", game: "snake" })).rejects.toThrow("too_many_matches");
    await socket.start("2048");
  });
});

test.describe("at the cap on starts", () => {
  test.use({ flags: "--max-starts-per-minute 2" });

  test("a start more is refused on any socket, which stays open", async ({ server }) => {
    const guest = await server.guest();
    const match = await (await guest.start("2048")).socket.start("2048");
    await expect(match.socket.start("2048")).rejects.toThrow(/rate_limited.*2 matches a minute/);
    await expect(guest.start("snake")).rejects.toThrow("rate_limited");
    await moveOnce(match);
    await (await server.guest()).start("2048");
  });
});

test("one player has only a share of the searches", async ({ server }) => {
  const greedy = await server.guest();
  for (let shift = 0; shift < 7; shift++) {
    await (await greedy.start("sokoban", await addLevel(greedy, hardLevel(shift)))).act({ kind: "hint" });
  }
  for (const pool of ["jobs", "searches"]) expect(await metric(server, "queue_depth", pool)).toBe(0);
});

test("only so many large uploads of one address are read at once", async ({ server }) => {
  const begin = () => {
    const connection = connect(server.port, "127.0.0.1");
    connection.write("POST /api/v1/levels?game=sokoban HTTP/1.1\r\nHost: x\r\nContent-Length: 4000000\r\n\r\n");
    return connection;
  };
  const uploads = Array.from({ length: 17 }, begin);
  expect(await Promise.any(uploads.map(text))).toMatch(/^HTTP\/1.1 503 .*large files/s);
  const guest = await server.guest();
  await addLevel(guest, "#####\n#@$.#\n#####\n");
  for (const upload of uploads) upload.destroy();
  const large = `#####\n#@$.#\n#####\n${"\n".repeat(70_000)}`;
  await expect.poll(async () => (await guest.post("/levels?game=sokoban", large)).status).toBe(201);
});
