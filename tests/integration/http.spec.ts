import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { move, moveOnce, scoreAbove } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

/** Writes these bytes, and returns all that comes back before the server closes. */
function exchange(server, bytes) {
  const socket = connect(server.port, "127.0.0.1");
  socket.write(bytes);
  return text(socket);
}

/** The CPU time of the thread that accepts connections. */
function listenerCentiseconds({ pid }) {
  const fields = readFileSync(`/proc/${pid}/task/${pid}/stat`, "utf8").split(" ");
  return Number(fields[13]) + Number(fields[14]);
}

for (const path of ["/accounts", "/logins"]) {
  test(`POST ${path} refuses a bad body with its cause`, async ({ server }) => {
    const post = (body) => server.anonymous().post(path, body);
    for (const body of ["", "{", "name=Anna", Buffer.from('{"name":"\xff\xfe"}', "latin1")]) {
      await expectRefusal(post(body), 400, "bad_json");
    }
    await expectRefusal(post("[".repeat(30_000)), 400, "too_deep");
    await expectRefusal(post("[]"), 400, "bad_request");
    expect(await expectRefusal(post({ name: "Anna" }), 400, "bad_request")).toContain("password");
    expect(await expectRefusal(post({ name: 7, password }), 400, "bad_request")).toContain("name");
    expect((await server.account("Anna")).player.name).toBe("Anna");
  });
}

test("a body may be 64 KiB and no more, and unknown fields are ignored", async ({ server }) => {
  const body = (bytes) => JSON.stringify({ name: "Anna", password, colour: "green" }).padEnd(bytes);
  const post = (bytes, headers = {}) => server.anonymous().post("/accounts", body(bytes), headers);
  expect(await expectRefusal(post(64 * 1024 + 1), 413, "too_large")).toContain("64 KiB");
  await expectRefusal(post(64 * 1024 + 1, { "Transfer-Encoding": "chunked" }), 413, "too_large");
  await expectRefusal(post(1 << 20), 413, "too_large");
  expect((await post(64 * 1024)).status).toBe(201);
});

test("unknown paths, wrong methods and bad queries are refused", async ({ server }) => {
  const client = server.anonymous();
  await expectRefusal(client.get("/nothing"), 404, "not_found");
  await expectRefusal(client.get("/guests"), 405, "method_not_allowed");
  await expectRefusal(client.request("DELETE", "/games"), 405, "method_not_allowed");
  await expectRefusal(client.get("/matches?state=asleep"), 400, "bad_request");
  await expectRefusal(client.get("/matches?state=live&game=chess"), 404, "unknown_game");
  await expectRefusal(client.get("/games?%zz"), 400, "bad_request");
  await expectRefusal(client.get("/leaderboards/%ff%00/classic"), 404, "unknown_game");
  await expectRefusal(client.get("/ws"), 400, "bad_request");
});

test("what is not HTTP gets 400, and a half-sent request holds nobody up", async ({ server }) => {
  const stalled = connect(server.port, "127.0.0.1");
  await once(stalled, "connect");
  stalled.write("POST /api/v1/guests HTTP/1.1\r\nHost: ");
  expect(await exchange(server, "hello there\r\n\r\n")).toMatch(/^HTTP\/1.1 400 /);
  expect((await server.guest()).player).toMatchObject({ guest: true });
  stalled.destroy();
});

test("a server that ran out of file descriptors accepts again once the crowd leaves", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  await moveOnce(match);
  const logged = server.log;
  execFileSync("prlimit", [`--pid=${server.pid}`, "--nofile=64:"]);
  const crowd = Array.from({ length: 100 }, () => connect(server.port, "127.0.0.1").on("error", () => {}));
  await expect.poll(() => server.log).not.toBe(logged);
  const { tick } = match.latest;
  const worked = listenerCentiseconds(server);
  await scoreAbove(match, 20);
  while (match.latest.tick < tick + 60) await match.act(move("left"));
  expect(listenerCentiseconds(server) - worked).toBeLessThan(10);

  for (const socket of crowd) socket.destroy();
  expect((await server.guest()).player).toMatchObject({ guest: true });
  expect(server.log.slice(logged.length).split("\n").length).toBeLessThan(10);
});

test("one connection carries several requests", async ({ server }) => {
  const request = (connection) => `GET /api/v1/games HTTP/1.1\r\nHost: hall\r\nConnection: ${connection}\r\n\r\n`;
  const answers = await exchange(server, request("keep-alive") + request("close"));
  expect(answers.match(/HTTP\/1.1 200 /g)).toHaveLength(2);
});

test("the health check answers", async ({ server }) => {
  expect(await send(server.url, "GET", "/healthz")).toMatchObject({ status: 200, text: "ok\n" });
});

test("links into the page survive a reload", async ({ server }) => {
  const home = await send(server.url, "GET", "/");
  expect(home).toMatchObject({ status: 200, headers: { "content-type": expect.stringContaining("text/html") } });
  const afterPreview = home.text.slice(home.text.indexOf("<link"));
  expect(afterPreview).toContain("<script");
  const linked = await send(server.url, "GET", "/watch/any-match");
  expect(linked).toMatchObject({ status: 200, text: expect.stringContaining(afterPreview) });
});

test("no path reaches the server's files", async ({ server }) => {
  for (const path of [server.database, `/..${server.database}`, "/data/tickhall.db", "/%2e%2e/data/tickhall.db"]) {
    expect((await send(server.url, "GET", path)).text).not.toContain("SQLite format");
  }
});

test("an endless line between a body's chunks is refused", async ({ server }) => {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(
    `POST /api/v1/guests HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n1;a=${"a".repeat(100_000)}`,
  );
  const [answer] = await once(socket, "data");
  socket.destroy();
  expect(String(answer)).toMatch(/^HTTP\/1.1 413/);
});

test("headers may be 32 KiB, however they are cut into pieces", async ({ server }) => {
  const statusWith = async (lines) => {
    const socket = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    const answer = once(socket, "data");
    // Each piece ends just inside the next line, so that the parser can be done with all before it.
    socket.write("GET /healthz HTTP/1.1\r\nHost: x\r\nX");
    for (let line = 0; line < lines; line++) {
      await sleep(5);
      socket.write(`${line}: ${"a".repeat(1000)}\r\nX`);
    }
    socket.write(": end\r\n\r\n");
    const [text] = await answer;
    socket.destroy();
    return String(text).split(" ")[1];
  };
  expect(await statusWith(30)).toBe("200");
  expect(await statusWith(40)).toBe("413");
});
