import { logInAs } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { askRematch, untilSeatsStored } from "../support/gathering";
import { hostLobby, lobbyWhere, order } from "../support/large-matches";
import { inPhase } from "../support/play";
import { expectError } from "../support/refusals";
import { password } from "../support/server";

test("a host without a seat runs the lobby through a restart, and watches the match", async ({ server }) => {
  const [teacher, pupil] = [await server.guest(), await server.guest()];
  const opened = await hostLobby(teacher, 4, "2048", "classic");
  expect(opened.joined).toMatchObject({ seat: null, players: [] });
  const { code, ...lobby } = await lobbyWhere(opened, () => true);
  expect(lobby).toMatchObject({ host: null, hosted_by: teacher.player, taken: 0 });
  expect(await pupil.read(`/lobbies/${code}`)).toEqual({ match: opened.id });
  expect((await teacher.read("/me/matches")).matches).toMatchObject([{ id: opened.id, seats: 4 }]);
  order(opened, "add_bots", { count: 1 });
  order(opened, "begin");
  await expectError(opened.socket, "too_few_players");
  await untilSeatsStored(server, opened.id, 1);
  await server.restart();

  const seated = await pupil.join(opened.id);
  order(seated, "begin");
  await expectError(seated.socket, "not_host");
  const host = await teacher.join(opened.id);
  expect(host.joined.seat).toBeNull();
  order(host, "begin");
  order(host, "begin");
  expect((await host.frame(inPhase("countdown"))).state.boards).toHaveLength(2);
  expect((await teacher.join(opened.id)).joined.seat).toBeNull();
  await expect.poll(() => teacher.read("/me/matches")).toEqual({ matches: [] });
  expect(await seated.resign()).toEqual(await host.result());
  expect(host.socket.all("error")).toEqual([]);
});

test("the rematch has the same host, whoever asks first", async ({ server }) => {
  const [teacher, anna, ben] = [await server.guest(), await server.guest(), await server.guest()];
  const { id } = await hostLobby(teacher, 2, "snake", "arena");
  const views = [await anna.join(id), await ben.join(id)];
  await views[0].resign();

  const again = await askRematch(anna, id);
  expect(await lobbyWhere(again, () => true)).toMatchObject({ host: null, hosted_by: teacher.player });
  expect((await teacher.read(`/matches/${id}/rematch`)).rematch).toMatchObject({ match: again.id, begun: false });
  const host = await askRematch(teacher, id);
  expect(host.joined).toMatchObject({ match: again.id, seat: null });
  order(host, "add_bots");
  await again.frame(inPhase("countdown"));
});

test("house bots play by themselves for a host to watch", async ({ server }) => {
  const host = await hostLobby(await server.guest(), 2, "hanoi", "discs-1");
  order(host, "add_bots");
  const { unranked, seats } = await host.result();
  expect([unranked, seats[0].measures.moves]).toEqual(["abandoned", 1]);
});

test("hosting follows a guest into their account, is exported, and ends with the account", async ({ server }) => {
  await server.account("Teacher");
  const guest = await server.guest();
  const { id } = await hostLobby(guest, 20);
  const learner = await server.guest();
  const pupil = await learner.join(id);
  const teacher = await logInAs(guest, "Teacher");
  await lobbyWhere(pupil, (lobby) => lobby.hosted_by.name === "Teacher");
  expect((await teacher.read("/me/export")).hosted).toEqual([id]);

  expect((await teacher.post("/me/deletion", { password })).status).toBe(204);
  await lobbyWhere(pupil, (lobby) => lobby.hosted_by === undefined && lobby.host === 0);
  await server.restart();
  expect(await lobbyWhere(await learner.join(id), () => true)).toMatchObject({ host: 0 });
});

test("a solo match has no host", async ({ server }) => {
  const socket = await (await server.guest()).connect();
  socket.send({ type: "start", game: "snake", variant: "classic", host_plays: false });
  expect(await expectError(socket, "bad_request")).toContain("host_plays");
});
