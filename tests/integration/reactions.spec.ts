import { expect, test } from "../support/fixtures";
import { liveMatches, moveOnce, startPausedSnake } from "../support/play";
import { expectError } from "../support/refusals";
import { beginMatch, openLobby } from "../support/together";
import { react, untilCounted } from "../support/watching";

test.use({ flags: "--threads 3" });

test("all viewers get the counts of many reactions in a few messages, and none is logged", async ({ server }) => {
  const player = await (await server.account("Anna")).start("2048");
  await moveOnce(player);
  const crowd = await Promise.all(Array.from({ length: 20 }, () => server.anonymous().watch(player.id)));
  const began = performance.now();
  for (const spectator of crowd) for (const reaction of ["cheer", "cheer", "wow"]) react(spectator, reaction);
  for (const viewer of [player, ...crowd]) await untilCounted(viewer, { cheer: 40, wow: 20 });
  const seconds = Math.ceil((performance.now() - began) / 1000);
  expect(player.socket.all("reactions").length).toBeLessThanOrEqual(seconds + 1);
  await untilCounted(await server.anonymous().watch(player.id), { cheer: 40, wow: 20 });

  await player.resign();
  const { log } = await server.anonymous().read(`/matches/${player.id}/replay`);
  expect(log.map(({ action, event }) => (action ?? event).kind)).toEqual(["move", "resigned"]);
});

test("a lobby and a match of several seats have reactions too", async ({ server }) => {
  const lobby = await openLobby(await server.guest(), "snake", "arena", 3);
  const race = await beginMatch([await server.guest(), await server.guest()], "2048", "classic");
  for (const seats of [[lobby], race]) {
    react(await server.anonymous().watch(seats[0].id), "love");
    for (const seat of seats) await untilCounted(seat, { love: 1 });
  }
});

test("an unknown reaction, and one from anybody but a spectator, is refused and not counted", async ({ server }) => {
  const player = await startPausedSnake(await server.guest());
  const match = player.id;
  const [spectator, gone] = [await server.anonymous().watch(match), await server.anonymous().watch(match)];
  spectator.socket.ws.send(JSON.stringify({ type: "react", match, reaction: "boo" }));
  expect(await expectError(spectator.socket, "bad_request", { match, key: "unknown_reaction" })).toContain("cheer");

  gone.socket.send({ type: "leave", match });
  await expect.poll(() => liveMatches(server.anonymous())).toMatchObject([{ spectators: 1 }]);
  for (const socket of [player.socket, gone.socket, await server.anonymous().connect()]) {
    socket.send({ type: "react", match, reaction: "cheer" });
    await expectError(socket, "not_watching", { match });
  }
  react(spectator, "fire");
  await untilCounted(player, { fire: 1 });
});

test("a flood is refused beyond its burst, and its socket and the player go on", async ({ server }) => {
  const player = await (await server.guest()).start("2048");
  const spectator = await server.anonymous().watch(player.id);
  for (let sent = 0; sent < 100; sent++) react(spectator, "laugh");
  await spectator.socket.ping();
  const refused = spectator.socket.all("error").length;
  expect(refused).toBeGreaterThan(50);
  expect(refused).toBeLessThanOrEqual(90);
  await expectError(spectator.socket, "rate_limited", { match: player.id, key: "too_many_reactions" });
  await untilCounted(player, { laugh: 100 - refused });
  await moveOnce(player);
  await spectator.frame(({ state }) => state.moves === 1);
  expect(player.socket.all("error")).toEqual([]);
});
