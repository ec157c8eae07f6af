import { finish2048, startPausedSnake } from "../support/play";
import { test } from "./support";

test("subscribers on each server get the leaderboard and the standings that a result on one has changed", async ({
  a,
  b,
}) => {
  const topics = ["/leaderboards/hanoi/discs-1", "/standings/hanoi"];
  const sockets = [await a.anonymous().connect(), await b.anonymous().connect()];
  for (const socket of sockets) {
    for (const topic of topics) {
      socket.send({ type: "subscribe", topic });
      await socket.next("topic", (message) => message.topic === topic);
    }
  }
  await (await (await b.account("Anna")).start("hanoi", "discs-1")).act({ kind: "move", from: 0, to: 2 });
  for (const socket of sockets) {
    for (const topic of topics) {
      await socket.next("topic", (message) => message.topic === topic && message.body?.entries.length === 1);
    }
  }
});

test("a TV on one server hears of a record and of the people on another", async ({ cluster }) => {
  const [a, b] = [await cluster.add("--house-bots", "2"), await cluster.add("--house-bots", "2")];
  const tv = await a.anonymous().connect();
  const [live, waiting] = ["/matches?game=snake&order=best&limit=1", "/matches?state=waiting"];
  for (const topic of ["/highlights", live, waiting]) tv.send({ type: "subscribe", topic });
  const body = (topic, wanted) => tv.next("topic", (each) => each.topic === topic && each.body && wanted(each.body));
  await body(live, ({ matches }) => matches[0]?.players[0].house);

  const anna = await b.account("Anna");
  const { match } = await finish2048(anna, 4);
  await body("/highlights", ({ records }) => records[0]?.match === match);
  const { id } = await startPausedSnake(anna);
  await body(live, ({ matches: [first] }) => first?.id === id && first.people === 1 && first.resting);
  await (await anna.connect()).enter({ type: "quick", game: "snake" });
  await body(waiting, ({ matches }) => matches[0]?.people === 1);
});
