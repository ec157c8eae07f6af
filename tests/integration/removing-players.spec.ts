import { logInAs } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { askQuick, askRematch, untilSeatsStored } from "../support/gathering";
import { hostLobby, lobbyWhere, order } from "../support/large-matches";
import { expectError } from "../support/refusals";
import { openLobby } from "../support/together";

const guests = (server, count: number) => Promise.all(Array.from({ length: count }, () => server.guest()));
const idsOf = ({ players }) => players.map(({ id }) => id);

test("a removed player stays out through a restart, a login, the match and its rematch", async ({ server }) => {
  await server.account("Rudi");
  const [teacher, anna, rude] = await guests(server, 3);
  const opened = await hostLobby(teacher, 4, "2048", "classic");
  const { id } = opened;
  const [removed, stays] = [await rude.join(id), await anna.join(id)];
  order(stays, "remove", { seat: 0 });
  await expectError(stays.socket, "not_host");
  order(opened, "remove", { seat: 2 });
  await expectError(opened.socket, "unknown_seat");

  order(opened, "remove", { seat: 0 });
  await expectError(removed.socket, "removed", { match: id });
  await stays.socket.next("joined", ({ seat }) => seat === 0);
  await expect(rude.join(id)).rejects.toThrow('"removed"');
  await server.restart();
  await expect(rude.join(id)).rejects.toThrow('"removed"');
  const [host, seated] = [await teacher.join(id), await anna.join(id)];
  const rudi = await logInAs(rude, "Rudi");
  await expect(rudi.join(id)).rejects.toThrow('"removed"');
  expect((await rudi.read("/me/export")).removed_from).toEqual([id]);

  order(host, "add_bots");
  order(host, "remove", { seat: 0 });
  await expectError(host.socket, "match_started");
  await expect(rudi.join(id)).rejects.toThrow('"removed"');
  await seated.socket.next("frame", ({ phase }) => phase === "begun");
  await seated.resign();
  const again = await askRematch(teacher, id);
  await expect(rudi.join(again.id)).rejects.toThrow('"removed"');
  await expect(askRematch(rudi, id)).rejects.toThrow('"removed"');
});

test("the one whom the host saw is removed, though seats have shifted or they have left", async ({ server }) => {
  const [anna, ben, cara, dan] = await guests(server, 4);
  const host = await openLobby(anna, "2048", "classic", 8);
  const leaver = await ben.join(host.id);
  const moved = await cara.join(host.id);
  await dan.join(host.id);
  order(leaver, "leave");
  await moved.socket.next("joined", ({ seat }) => seat === 1);

  order(host, "remove", { seat: 2, player: cara.player.id });
  await expectError(moved.socket, "removed");
  order(host, "remove", { seat: 1, player: ben.player.id });
  order(host, "remove", { seat: 0 });
  await expectError(host.socket, "bad_request", { key: "cannot_remove_oneself" });
  expect(idsOf(host.socket.all("lobby").at(-1))).toEqual([anna.player.id, dan.player.id]);
  await expect(ben.join(host.id)).rejects.toThrow('"removed"');

  const quick = await askQuick(anna);
  order(quick, "lock");
  await expectError(quick.socket, "not_host");
});

test("in a large lobby the host stays the host, whichever seat they free", async ({ server }) => {
  const [first, anna, ben, cara] = await guests(server, 4);
  const opener = await openLobby(first, "snake", "royale", 100);
  const host = await anna.join(opener.id);
  const [removed] = [await ben.join(host.id), await cara.join(host.id)];
  order(opener, "add_bots", { count: 1 });
  order(opener, "leave");
  await lobbyWhere(host, (lobby) => lobby.host === 1 && lobby.players[0].house);

  order(host, "remove", { seat: 0 });
  await host.socket.next("joined", ({ seat }) => seat === 0);
  order(host, "remove", { seat: 2 });
  await expectError(removed.socket, "removed");
  const lobby = await lobbyWhere(host, ({ taken, players }) => taken === 2 && players[0].id === anna.player.id);
  expect([lobby.host, idsOf(lobby)]).toEqual([0, [anna.player.id, cara.player.id]]);
  await untilSeatsStored(server, host.id, 2);
  await expect(ben.join(host.id)).rejects.toThrow('"removed"');
});

test("a locked lobby seats nobody new, until it is unlocked or has no host", async ({ server }) => {
  const [anna, ben, cara, dan] = await guests(server, 4);
  const opened = await openLobby(anna, "2048", "classic", 8);
  const { id } = opened;
  const seated = await ben.join(id);
  order(opened, "lock");
  await lobbyWhere(seated, ({ locked }) => locked);
  order(seated, "lock", { locked: false });
  await expectError(seated.socket, "not_host");
  await server.restart();

  await expect(cara.join(id)).rejects.toThrow("lobby_locked");
  const views = [await anna.join(id), await ben.join(id)];
  order(views[0], "lock", { locked: false });
  await lobbyWhere(views[0], ({ locked }) => locked === undefined);
  views.push(await cara.join(id));

  order(views[0], "lock");
  const watcher = await dan.watch(id);
  await lobbyWhere(watcher, ({ locked }) => locked);
  for (const view of views) order(view, "leave");
  await lobbyWhere(watcher, ({ taken }) => taken === 0);
  expect((await dan.join(id)).joined.seat).toBe(0);
});

test("a removal and a lock outlast a crash that comes as soon as they are told", async ({ server }) => {
  const [teacher, rude, late] = await guests(server, 3);
  const opened = await hostLobby(teacher, 4, "2048", "classic");
  const removed = await rude.join(opened.id);
  order(opened, "remove", { seat: 0 });
  await expectError(removed.socket, "removed");
  await server.kill();
  await server.start();
  await expect(rude.join(opened.id)).rejects.toThrow('"removed"');

  const host = await teacher.join(opened.id);
  order(host, "lock");
  await lobbyWhere(host, ({ locked }) => locked);
  await server.kill();
  await server.start();
  await expect(late.join(opened.id)).rejects.toThrow("lobby_locked");
});
