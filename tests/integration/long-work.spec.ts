// Quick work does not wait behind long work.
import { readdirSync, readFileSync } from "node:fs";
import { hardLevel, machineFor } from "../bench/levels.mjs";
import { expect, test } from "../support/fixtures";
import { beginLongCheck } from "../support/long-check";
import { metric } from "../support/monitoring";
import { addLevel, room } from "../support/sokoban";

test.use({ flags: "--max-jobs-per-player 1" });

async function expectHint(client, game: string, variant: string) {
  const match = await client.start(game, variant);
  match.send({ kind: "hint" });
  await match.frame((frame) => frame.state.puzzle.hint?.length > 0);
}

async function expectJudged(client, level: string) {
  const match = await client.start("manufactoria", level);
  match.send({ kind: "load", code: machineFor(level) });
  match.send({ kind: "submit" });
  expect((await match.result()).seats[0].measures.parts).toBeGreaterThan(0);
}

/** Returns once each has had its first try. */
async function beginHardSearches(server, count: number) {
  const level = await addLevel(await server.guest(), hardLevel());
  const searches = [];
  while (searches.length < count) {
    const player = await server.guest();
    const match = await player.start("sokoban", level);
    await match.act({ kind: "hint" });
    searches.push({ player, match });
  }
  await expect.poll(() => metric(server, "queue_depth", "jobs")).toBe(0);
  return searches;
}

const stillThinking = (searches) => searches.filter(({ match }) => match.latest.state.puzzle.thinking).length;

test("easy hints and judgings are answered while the hard searches of many players wait", async ({ server }) => {
  const searches = await beginHardSearches(server, 24);
  const player = await server.guest();
  await expectHint(player, "sokoban", await addLevel(player, room));
  await expectHint(player, "hanoi", "discs-3");
  await expectHint(player, "2048", "3x3");
  await expectJudged(player, "no-red");
  expect(await metric(server, "queue_depth", "searches")).toBeGreaterThan(0);
  expect(stillThinking(searches)).toBeGreaterThan(searches.length / 2);
});

test("a search that is cancelled while it waits makes way for its player's next", async ({ server }) => {
  const searches = await beginHardSearches(server, 24);
  // The middle of the queue is the last to be taken.
  const { player, match } = searches[12];
  await match.act({ kind: "autoplay", on: false });
  await expectHint(player, "sokoban", await addLevel(player, room));
  expect(stillThinking(searches)).toBeGreaterThan(searches.length / 2);
});

test("jobs that had to give way are still answered", async ({ server }) => {
  const players = await Promise.all(Array.from({ length: 6 }, () => server.guest()));
  await Promise.all(players.map((player) => expectJudged(player, "balanced-brackets")));
});

test("a login, an export, an upload and a judging do not wait behind checks", async ({ server }) => {
  await server.account("Anna");
  await beginLongCheck(server, 12);
  const anna = await server.login("Anna");
  await addLevel(anna, room);
  expect((await anna.read("/me/export")).levels).toHaveLength(1);
  await expectJudged(anna, "no-red");
  expect(await metric(server, "queue_depth", "judging")).toBeGreaterThan(0);
  await server.kill(); // A stop would give the checks some seconds.
});

test("when cores are short, a password comes after the shards and before reads and checks", async ({ server }) => {
  const nicenessOf = (name: string) => {
    const stats = readdirSync(`/proc/${server.pid}/task`).map((id) =>
      readFileSync(`/proc/${server.pid}/task/${id}/stat`, "utf8").split(" "),
    );
    return Number(stats.find((fields) => fields[1] === `(${name})`)?.[18]);
  };
  const inOrder = () =>
    ["shard", "passwords", "reads", "judging"].map(nicenessOf).every((own, at, all) => at === 0 || own > all[at - 1]);
  // A thread may end between being listed and being read.
  await expect(() => expect(inOrder()).toBe(true)).toPass();
});
