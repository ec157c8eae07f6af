import { classic } from "../support/accounts";
import { scoreAbove } from "../support/play";
import { curveSoFar, react, subscribe, untilCounted } from "../support/watching";
import { expect, test } from "./support";

test("a spectator on another server finds a player's match, its curve and its record, and reacts", async ({ a, b }) => {
  const [anna, visitor] = [await a.account("Anna"), b.anonymous()];
  const nowPlaying = await subscribe(visitor, `/players/${anna.player.id}/live`);
  const ladder = await subscribe(visitor, `${classic}/ladder`);
  const match = await anna.start("2048");
  await nowPlaying(({ body }) => body?.match?.id === match.id);
  await scoreAbove(match, 40);
  expect((await curveSoFar(visitor, match)).points.length).toBe(match.latest.state.moves);

  const spectators = [await visitor.watch(match.id), await a.anonymous().watch(match.id)];
  for (const spectator of spectators) react(spectator, "cheer");
  for (const viewer of [match, ...spectators]) await untilCounted(viewer, { cheer: 2 });

  await match.resign();
  await ladder(({ body }) => body?.record?.match === match.id);
  await expect.poll(async () => (await visitor.read(`/players/${anna.player.id}/live`)).match).toBeNull();
});
