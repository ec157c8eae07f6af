import { once } from "node:events";
import { connect } from "node:net";
import {
  flood,
  frame,
  heavyPing,
  opcodes,
  pickAndDrop,
  repeated,
  startHugeSokoban,
  tcpOf,
} from "../support/bad-neighbours";
import { test as base, expect } from "../support/fixtures";
import { metric } from "../support/monitoring";
import { moveOnce } from "../support/play";
import { expectError } from "../support/refusals";

/** Somebody plays on the same shard from before each test until after it. */
const test = base.extend({
  neighbour: [
    async ({ server }, use) => {
      const match = await (await server.guest()).start("hanoi", "discs-3");
      let playing = true;
      const played = (async () => {
        for (let from = 0; playing; from = 1 - from) await match.act({ kind: "move", from, to: 1 - from });
      })();
      await use(match);
      playing = false;
      await played;
      expect(match.latest.state.moves).toBe(match.n);
      expect(match.socket.all("error")).toEqual([]);
    },
    { auto: true },
  ],
});

test.use({ flags: "--threads 1" });

test("a watcher who never reads has frames dropped, and is cut off once messages pile up", async ({ server }) => {
  test.slow(); // Under a sanitizer, each of these frames uses up seconds of the player's share.
  const match = await startHugeSokoban(await server.guest());
  const { socket } = await server.anonymous().watch(match.id);
  socket.ws.pause();
  for (let count = 0; (await metric(server, "frames_dropped_total")) === 0; count++) {
    socket.ws.pong(); // Or on a slow server it is cut off for its silence first.
    await match.act({ kind: "move", to: count % 2 === 0 ? "right" : "left" });
  }
  // Each is answered by a `joined` of 64 KB, which may not be dropped.
  for (let count = 0; count < 40; count++) socket.send({ type: "watch", match: match.id });
  await expect.poll(() => metric(server, "sockets_cut_total"), { timeout: 90_000 }).toBe(1);
  await expect.poll(() => metric(server, "sockets")).toBe(2);
});

for (const name of ["ping", "pong"]) {
  test(`a flood of ${name} frames closes the socket`, async ({ server }) => {
    const socket = await server.anonymous().connect();
    await flood(socket, repeated(frame(opcodes[name]), 5000), 1);
    expect(await expectError(socket, "rate_limited")).toContain("pings");
    expect(await socket.closed).toBe(1008);
  });
}

test("endless empty fragments close the socket, with or without pongs between", async ({ server }) => {
  const empty = repeated(frame(opcodes.continuation, "", false), 50_000);
  for (const bytes of [empty, Buffer.concat([empty, frame(opcodes.pong)])]) {
    const socket = await server.anonymous().connect();
    tcpOf(socket).write(frame(opcodes.text, "", false));
    await flood(socket, bytes, 200);
    await socket.closed;
    // The timeout would close any socket with an unfinished message at last.
    expect(socket.all("error").map(({ code }) => code)).not.toContain("too_slow");
  }
});

test("large messages are read at the socket's share of the time, and none is lost", async ({ server }) => {
  const socket = await server.anonymous().connect();
  let sent = 0;
  while ((await metric(server, "read_pauses_total")) === 0) {
    await flood(socket, frame(opcodes.text, heavyPing), 10);
    sent += 10;
    await socket.until("every pong", () => socket.all("pong")[sent - 1]);
  }
  expect(socket.all("error")).toEqual([]);
});

test("so are moves that cost a huge board much work", async ({ server }) => {
  const match = await startHugeSokoban(await server.guest());
  while ((await metric(server, "read_pauses_total")) === 0) {
    pickAndDrop(match);
    await match.frame((frame) => frame.acks[0] === match.n);
  }
  expect(match.socket.all("error")).toEqual([]);
});

test("a burst of honest inputs and pings is served whole", async ({ server }) => {
  const match = await (await server.guest()).start("hanoi", "discs-3");
  for (let count = 0; count < 290; count++) {
    match.send({ kind: "move", from: count % 2, to: 1 - (count % 2) });
    match.socket.ws.ping();
  }
  expect((await match.frame((frame) => frame.acks[0] === 290)).state.moves).toBe(290);
  expect(match.socket.all("error")).toEqual([]);
});

test.describe("with a short timeout", () => {
  test.use({ flags: "--threads 1 --timeout 3" });

  /** Writes `start`, then a byte now and then, and returns all that comes back before the server closes. */
  async function trickle(server, start, byte = "") {
    const connection = connect(server.port, "127.0.0.1").on("error", () => {});
    let answer = "";
    connection.on("data", (bytes) => {
      answer += bytes;
    });
    connection.write(start);
    const timer = setInterval(() => connection.writable && connection.write(byte), 200);
    await new Promise((closed) => connection.on("close", closed));
    clearInterval(timer);
    return answer;
  }

  test("trickled headers and bodies get 408, and idle connections are closed", async ({ server }) => {
    const [headers, body, silent, idle] = await Promise.all([
      trickle(server, "GET / HTTP/1.1\r\nX: ", "x"),
      trickle(server, "POST /api/v1/logins HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n", " "),
      trickle(server, ""),
      trickle(server, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"),
    ]);
    for (const answer of [headers, body]) expect(answer).toMatch(/^HTTP\/1.1 408 .*"too_slow".*within 3 s/s);
    expect(silent).toBe("");
    expect(idle).toMatch(/^HTTP\/1.1 200 .*\r\n\r\nok\n$/s);
  });

  test("one who asks and never reads the responses is cut off", async ({ server }) => {
    const connection = connect(server.port, "127.0.0.1").on("error", () => {});
    await once(connection, "connect");
    connection.pause().write("GET /api/v1/games HTTP/1.1\r\nHost: x\r\n\r\n".repeat(20_000));
    await expect.poll(() => metric(server, "http_connections")).toBe(2);
    await expect.poll(() => metric(server, "http_connections"), { timeout: 90_000 }).toBe(1);
    connection.destroy();
  });

  test("a trickled message closes its socket, and a quiet socket stays", async ({ server }) => {
    const quiet = await (await server.guest()).start("2048");
    const socket = await server.anonymous().connect();
    const timer = setInterval(() => socket.ws.send(" ", { fin: false }, () => {}), 200);
    await expectError(socket, "too_slow").finally(() => clearInterval(timer));
    expect(await socket.closed).toBe(1008);
    await moveOnce(quiet);
  });
});
