import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { password, type Server } from "../support/server";

const open = (server: Server, localAddress = "127.0.0.1") =>
  connect({ port: server.port, host: "127.0.0.1", localAddress });

const head = (line: string, ...fields: string[]) => [`${line} HTTP/1.1`, "Host: hall", ...fields, "", ""].join("\r\n");

/** Writes these bytes, and returns all that comes back before the server closes. */
function exchange(server: Server, bytes: string) {
  const socket = open(server);
  socket.write(bytes);
  return text(socket);
}

const statusesOf = (answers: string) => [...answers.matchAll(/HTTP\/1\.1 (\d{3}) /g)].map(([, status]) => status);

test("a page's address may hold a stray percent sign, and whatever else is left bare", async ({ server }) => {
  const ctm = "/?ctm=50%;Half_of_100%.;r:*;5;3;0;";
  for (const path of ["/?utm_content=50%off", "/?a=%", "/?a=%4", ctm, "/play/sokoban/100%", '/?q="<é>"']) {
    const answer = await exchange(server, head(`GET ${path}`, "Connection: close"));
    expect(answer, path).toMatch(/^HTTP\/1.1 200 .*text\/html/s);
  }
});

test("a client that expects 100 Continue is told to go on, or else why not", async ({ server }) => {
  const body = JSON.stringify({ name: "Anna", password });
  const asking = (length: number) =>
    head("POST /api/v1/accounts", "Expect: 100-Continue", `Content-Length: ${length}`, "Connection: close");
  const socket = open(server);
  socket.write(asking(body.length));
  expect(String(await once(socket, "data"))).toBe("HTTP/1.1 100 Continue\r\n\r\n");
  socket.write(body);
  expect(statusesOf(await text(socket))).toEqual(["201"]);
  expect(statusesOf(await exchange(server, asking(1 << 20)))).toEqual(["413"]);
});

test("every answer has its date", async ({ server }) => {
  const began = Date.now() - 1000;
  for (const path of ["/", "/healthz", "/api/v1/nothing"]) {
    const { date = "" } = (await send(server.url, "GET", path)).headers;
    expect(new Date(date).toUTCString()).toBe(date);
    expect(Date.parse(date)).toBeGreaterThanOrEqual(began);
  }
});

test("a target may be a whole URL, whose host then counts", async ({ server }) => {
  const ask = (line: string, ...fields: string[]) => exchange(server, head(line, "Connection: close", ...fields));
  expect(await ask("GET http://hall.example/healthz?a=b")).toMatch(/^HTTP\/1.1 200 .*ok\n$/s);
  expect(await ask("GET HTTP://hall.example:81?a=50%")).toContain("http://hall.example:81/icon-512.png");
  expect(statusesOf(await ask("POST http://hall.example/api/v1/guests", "Origin: http://hall.example"))).toEqual([
    "201",
  ]);
  for (const target of ["ftp://hall.example/", "http://anna@hall.example/", "http:///healthz", "healthz"]) {
    expect(statusesOf(await ask(`GET ${target}`)), target).toEqual(["400"]);
  }
});

test("a file is packed only for those who give gzip a weight", async ({ server }) => {
  const script = /"(\/assets\/[^"]+\.js)"/.exec((await send(server.url, "GET", "/")).text)[1];
  const codingFor = async (accepted: string) =>
    (await send(server.url, "GET", script, { "Accept-Encoding": accepted })).headers["content-encoding"];
  for (const accepted of ["gzip;q=0.0", "gzip; Q=0.000, *", "*;q=0", "br", ""]) {
    expect(await codingFor(accepted), accepted).toBeUndefined();
  }
  for (const accepted of ["gzip", "br, GZip;q=0.001", "*", "*;q=0, gzip;q=1.0"]) {
    expect(await codingFor(accepted), accepted).toBe("gzip");
  }
});

test("an unknown Transfer-Encoding is refused, and its body is not taken for a request", async ({ server }) => {
  const next = head("GET /healthz", "Connection: close");
  for (const [coding, statuses] of Object.entries({
    Chunked: ["201", "200"],
    "gzip, chunked": ["501"],
    "chunked, gzip": ["400"],
    gzip: ["400"],
  })) {
    const answers = await exchange(
      server,
      `${head("POST /api/v1/guests", `Transfer-Encoding: ${coding}`)}0\r\n\r\n${next}`,
    );
    expect(statusesOf(answers), coding).toEqual(statuses);
  }
});

test("a client of HTTP/1.0 is told that its connection stays open", async ({ server }) => {
  const answers = await exchange(
    server,
    "GET /healthz HTTP/1.0\r\nConnection: keep-alive\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n",
  );
  expect(answers.match(/^Connection: .*/gm)).toEqual(["Connection: keep-alive", "Connection: close"]);
});

test.describe("with a short timeout", () => {
  test.use({ flags: "--timeout 1 --trusted-proxy 127.0.0.2" });

  test("a trusted proxy's idle connection outlasts everybody else's", async ({ server }) => {
    const proxy = open(server, "127.0.0.2");
    proxy.write(head("GET /healthz"));
    await once(proxy, "data");
    expect(await text(open(server))).toBe("");
    expect(await text(open(server))).toBe("");
    proxy.write(head("POST /api/v1/guests", "Connection: close"));
    expect(statusesOf(await text(proxy))).toEqual(["201"]);
  });
});
