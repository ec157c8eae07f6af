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
