import { test as base, expect } from "../support/fixtures";
import { move, moveOnce } from "../support/play";
import { expectError } from "../support/refusals";
import type { MatchView } from "../support/socket";

/** A seated match to send bad input to. Afterwards its board must be untouched, and another match still playable. */
const test = base.extend<{ match: MatchView }>({
  match: async ({ server }, use) => {
    const [guest, bystander] = [await server.guest(), await (await server.guest()).start("2048")];
    const match = await guest.start("2048");
    await use(match);
    expect((await guest.join(match.id)).latest.state).toEqual(match.frames[0].state);
    expect((await moveOnce(bystander)).state.moves).toBe(1);
    expect(bystander.socket.all("error")).toEqual([]);
  },
});

/** Each text must get this error, on a socket that stays open. */
async function expectEach({ socket }, code, texts) {
  for (const text of texts) {
    socket.ws.send(typeof text === "string" ? text : JSON.stringify(text));
    await test.step(JSON.stringify(text).slice(0, 100), () => expectError(socket, code));
  }
  await socket.ping();
}

const nested = (depth) => `{"type":"ping","sent":1,"x":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
const padded = (bytes) => '{"type":"ping","sent":1}'.padEnd(bytes);

test("malformed JSON", async ({ match }) => {
  const texts = ["", "{", "hello", '{"type":"ping",}', "{} {}", '{"type":"\\ud800"}', '{"sent":1e999}', "\0", '{"é'];
  await expectEach(match, "bad_json", texts);
});

test("nesting beyond 16", async ({ match }) => {
  match.socket.ws.send(nested(16));
  await match.socket.next("pong");
  await expectEach(match, "too_deep", [nested(17), nested(30_000), '{"a":'.repeat(10_000)]);
});

test("unknown types, events among them", async ({ match }) => {
  const types = ["dance", "", "PING", "frame", "result", "dropped", "é".repeat(5000)];
  await expectEach(
    match,
    "unknown_type",
    types.map((type) => ({ type, match: match.id })),
  );
});

test("missing fields and fields of the wrong type", async ({ match }) => {
  const input = { type: "input", match: match.id, n: 1, action: move("left") };
  const start = { type: "start", game: "2048", variant: "classic" };
  await expectEach(match, "bad_request", [
    ...["[]", "7", "null", '"ping"', {}, { type: 7 }, { type: "ping" }, { type: "ping", sent: "now" }],
    ...["join", "watch", "resign", "leave"].flatMap((type) => [{ type }, { type, match: 7 }]),
    ...[{ game: 2048 }, { variant: undefined }, { seats: "1" }, { seats: 0 }].map((bad) => ({ ...start, ...bad })),
    ...[undefined, "1", 0, -1, 1.5, 1e30, null].map((n) => ({ ...input, n })),
    ...["1", -1, 0.5, 1e30].map((tick) => ({ ...input, tick })),
    ...[undefined, "left", [], null].map((action) => ({ ...input, action })),
    { type: "follow", game: "snake" },
  ]);
});

test("the error names the field", async ({ match }) => {
  match.socket.ws.send('{"type":"start","game":"snake","variant":3}');
  expect(await expectError(match.socket, "bad_request")).toContain("variant");
});

test("an n that would wrap to 1 in 32 bits", async ({ match }) => {
  match.socket.send({ type: "input", match: match.id, n: 2 ** 32 + 1, action: move("left") });
  expect(["bad_request", "out_of_order"]).toContain((await match.socket.next("error")).code);
});

test("a binary message", async ({ match }) => {
  match.socket.ws.send(Buffer.from('{"type":"ping","sent":1}'));
  await expectError(match.socket, "bad_request");
  await match.socket.ping();
});

test("games, variants and matches that do not exist", async ({ match }) => {
  for (const type of ["start", "follow"]) {
    await expectEach(match, "unknown_game", [{ type, game: "chess", variant: "classic" }]);
    await expectEach(match, "unknown_variant", [{ type, game: "2048", variant: "../classic" }]);
  }
  const ids = ["", "nothing", "' OR 1=1 --", '"\\\n', "é".repeat(20)];
  for (const type of ["join", "watch"]) {
    await expectEach(
      match,
      "unknown_match",
      ids.map((id) => ({ type, match: id })),
    );
  }
});

test("a malformed action is refused, and acknowledged", async ({ match }) => {
  const actions = [{}, { kind: "move" }, move("sideways"), { kind: "move", to: 1 }, { kind: "boost", on: true }];
  for (const action of [...actions, { kind: "resigned" }, { kind: "dropped" }]) {
    const n = ++match.n;
    match.socket.ws.send(JSON.stringify({ type: "input", match: match.id, n, action }));
    await expectError(match.socket, "bad_action", { match: match.id, n });
    await match.frame((frame) => frame.acks[0] === n);
  }
});

test("bad UTF-8 closes the socket", async ({ match }) => {
  match.socket.ws.send(Buffer.from([0x22, 0xc3, 0x28, 0x22]), { binary: false });
  expect(await match.socket.closed).toBe(1007);
});

for (const [name, bytes] of Object.entries({ "one byte": 1, "a megabyte": 1 << 20 })) {
  test(`a message ${name} over 64 KiB closes the socket`, async ({ match }) => {
    match.socket.ws.send(padded(64 * 1024));
    await match.socket.next("pong");
    match.socket.ws.send(padded(64 * 1024 + bytes));
    expect(await expectError(match.socket, "too_large")).toContain("64 KiB");
    expect(await match.socket.closed).toBe(1009);
  });
}

test("fragments count towards one message's size", async ({ match }) => {
  for (let count = 0; count < 9; count++) match.socket.ws.send(" ".repeat(8 * 1024), { fin: false });
  await expectError(match.socket, "too_large");
  expect(await match.socket.closed).toBe(1009);
});

test("a burst of 300 messages is served, and a flood closes the socket", async ({ server, match }) => {
  const calm = await server.anonymous().connect();
  for (let sent = 1; sent <= 300; sent++) calm.send({ type: "ping", sent });
  await calm.next("pong", (pong) => pong.sent === 300);

  for (let sent = 0; sent < 5000; sent++) match.socket.send({ type: "ping", sent });
  expect(await expectError(match.socket, "rate_limited")).toContain("120");
  expect(await match.socket.closed).toBe(1008);
});

/** A short frame whose mask changes nothing. */
const frameOf = (opcode: number, payload: Buffer) =>
  Buffer.concat([Buffer.from([0x80 | opcode, 0x80 | payload.length, 0, 0, 0, 0]), payload]);

test("a frame means the same wherever the network cuts it, even if its payload looks like a frame", async ({
  server,
  match,
}) => {
  const bystander = await (await server.guest()).connect();
  const ping = frameOf(1, Buffer.from('{"type":"ping","sent":1}'));
  const disguised = frameOf(2, ping);
  const cutAt = async (frame: Buffer, at: number) => {
    match.socket.ws._socket.write(frame.subarray(0, at));
    await bystander.ping();
    match.socket.ws._socket.write(frame.subarray(at));
  };
  for (let at = 1; at < ping.length; at++) {
    await cutAt(ping, at);
    await match.socket.next("pong");
    await cutAt(disguised, at);
    await expectError(match.socket, "bad_request");
  }
  expect(match.socket.all("pong")).toHaveLength(ping.length - 1);
});
