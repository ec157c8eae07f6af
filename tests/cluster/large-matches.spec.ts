import { storedProgress } from "../support/database";
import { follow, hostLobby, lobbyWhere, order, steerOnce } from "../support/large-matches";
import { inPhase, liveMatches } from "../support/play";
import { at, expect, reentered, test } from "./support";

test("a royale is hosted, played and followed from another server, and outlives its own", async ({ cluster, a, b }) => {
  const teacher = await a.guest();
  const { id } = await hostLobby(teacher, 300);
  const host = await at(b, teacher).join(id);
  const players = [await (await b.guest()).join(id), await (await b.guest()).join(id)];
  order(host, "add_bots");
  expect((await lobbyWhere(host, ({ begun }) => begun)).players).toHaveLength(300);
  const follower = await follow(b.anonymous(), id, 299);
  const second = await follow(b.anonymous(), id, 1);
  expect(second.joined.players).toEqual(follower.joined.players);
  expect(await liveMatches(b.anonymous())).toMatchObject([{ id, taken: 300 }]);
  await expect.poll(() => storedProgress(a).get(id)?.tick).toBeGreaterThan(0);
  await a.kill();

  const [following, ...views] = await Promise.all([follower, ...players].map(reentered));
  expect(following.joined.follows).toBe(299);
  await steerOnce(views);
  expect((await following.frame(inPhase("running"))).state.snakes[0].seat).toBe(299);
  const [result] = await Promise.all(views.map((view) => view.resign()));
  expect(await host.result()).toEqual(result);
  await cluster.expectProven(result);
});
