import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "../support/fixtures";
import { moveOnce } from "../support/play";
import { tickhall } from "../support/program";
import { checkBody, checkMessage, protocolFolder, readSchema } from "../support/protocol";

const examples = join(protocolFolder, "examples");
const readExample = (file) => JSON.parse(readFileSync(join(examples, file), "utf8"));
const typesOf = (messages) => [...new Set(messages.map((message) => message.type))].sort();

function typesInSchema(sender) {
  const { definitions } = readSchema(`${sender}.schema.json`);
  return typesOf(Object.keys(definitions).map((name) => ({ type: definitions[name].properties.type.const })));
}

test("every type of message passes between a real client and server, and fits its schema", async ({ server }) => {
  const socket = await (await server.account("Anna")).connect();
  socket.send({ type: "follow", game: "2048", variant: "classic" });
  socket.send({ type: "alive" });
  await socket.ping();
  const { id } = await socket.start("2048");
  socket.send({ type: "leave", match: id });
  await socket.watch(id);
  socket.send({ type: "react", match: id, reaction: "cheer" });
  await socket.next("reactions");
  const match = await socket.join(id);
  await moveOnce(match);
  socket.send({ type: "moves", match: id });
  await socket.next("moves");
  await match.resign();
  await socket.next("leaderboard");
  socket.send({ type: "unfollow" });
  socket.send({ type: "subscribe", topic: "/matches" });
  await socket.next("topic");
  socket.send({ type: "unsubscribe", topic: "/matches" });
  const lobby = await socket.enter({ type: "quick", game: "2048" });
  socket.send({ type: "add_bots", match: lobby.id, count: 1 });
  socket.send({ type: "begin", match: lobby.id });
  await lobby.resign();
  await socket.enter({ type: "rematch", match: lobby.id });
  const hosted = await socket.enter({ type: "start", game: "hanoi", variant: "discs-3", seats: 3 });
  socket.send({ type: "add_bots", match: hosted.id, count: 1 });
  socket.send({ type: "remove", match: hosted.id, seat: 1 });
  socket.send({ type: "lock", match: hosted.id });
  await socket.next("lobby", ({ locked, taken }) => locked && taken === 1);
  socket.send({ type: "ready", tournament: "nothing" });
  await socket.next("round");
  socket.send({ type: "unready" });
  socket.send({ type: "watch", match: "nothing" });
  await socket.next("error");

  expect(typesOf(socket.sent)).toEqual(typesInSchema("client"));
  expect(typesOf(socket.received)).toEqual(typesInSchema("server"));
});

test("the check refuses unnamed, missing and mistyped fields, inside a game's state too", () => {
  const { state } = readExample("conversations/2048.json").find((line) => line.server?.type === "frame").server;
  const frame = { type: "frame", match: "m", phase: "begun", tick: 0, acks: [0], spectators: 0, state };
  checkMessage("server", frame, "2048");
  for (const change of [{ seed: "x" }, { tick: undefined }, { tick: "0" }, { state: { ...state, seed: "x" } }]) {
    expect(() => checkMessage("server", { ...frame, ...change }, "2048")).toThrow(/^Not a /);
  }
});

test("the example conversations fit the schemas, and show every type of message", () => {
  const seen = { client: [], server: [] };
  for (const file of readdirSync(join(examples, "conversations"))) {
    for (const line of readExample(join("conversations", file))) {
      const sender = line.client ? "client" : "server";
      checkMessage(sender, line[sender], basename(file, ".json"));
      seen[sender].push(line[sender]);
    }
  }
  for (const sender of ["client", "server"]) expect(typesOf(seen[sender])).toEqual(typesInSchema(sender));
});

test("the example bodies fit the schema", () => {
  const bodies = Object.entries(readExample("http.json"));
  expect(bodies.length).toBeGreaterThan(0);
  for (const [definition, body] of bodies) checkBody(definition, body);
});

// These were recorded once, so they also show that old replays outlive changes to the server.
for (const file of readdirSync(join(examples, "replays"))) {
  test(`the example replay ${file} fits the schema and verifies`, async () => {
    checkBody("Replay", readExample(join("replays", file)));
    expect(await tickhall(["verify", join(examples, "replays", file)])).toMatchObject({ status: 0 });
  });
}
