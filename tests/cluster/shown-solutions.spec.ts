import { untilStored } from "../support/play";
import { addLevel, playMoves, room } from "../support/sokoban";
import { at, expect, test } from "./support";

test("a solution that is watched through another server unranks its copy there", async ({ a, b }) => {
  const [player, watcher] = [await a.guest(), at(b, await a.guest())];
  const level = await addLevel(player, room);
  const [match, copy] = [await player.start("sokoban", level), await watcher.start("sokoban", level)];
  await untilStored(player, match);
  const watched = await watcher.watch(match.id);
  await playMoves(match, "drRRurD");
  await watched.result();
  await playMoves(copy, "drRRurD");
  expect(await copy.result()).toMatchObject({ ranked: false, unranked: "seen" });
});
