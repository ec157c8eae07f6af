// What a release's fixtures hold beside matches. A function that gives paths wants their answers recorded.
import { corridor, publish } from "../support/catalogue";
import { sql } from "../support/database";
import { expect } from "../support/fixtures";
import { askRematch, untilSeatsStored } from "../support/gathering";
import { joinGroup, makeGroup, makePupils } from "../support/groups";
import { hostLobby, lobbyWhere, order } from "../support/large-matches";
import { finish2048, untilStored } from "../support/play";
import { finishRound, seatTogether } from "../support/rounds";
import { Visitor } from "../support/sign-on";
import { addLevel, playMoves, room, solve } from "../support/sokoban";
import { endTournament, makeTournament } from "../support/tournaments";

async function done(request) {
  const { status, text, body } = await request;
  expect(status, text).toBeLessThan(300);
  return body;
}

const untilFilled = (server, table: string) =>
  expect.poll(() => sql(server, `SELECT count(*) FROM ${table}`), { message: table }).not.toBe("0");

/** Has the server write what it otherwise would only after a pause, after a month, or for a long leaderboard. */
export async function ageRows(server, player) {
  const { match } = await finish2048(player);
  await finish2048(player, 0);
  await server.stop();
  sql(
    server,
    `UPDATE clock_readings SET read_at = read_at - 600000;
     UPDATE matches SET saved_at = saved_at - 31 * 86400000 WHERE id = '${match}';
     INSERT INTO rank_spans VALUES ('2048/classic/score', 'all', 'account', 1, 0, 0, 0)`,
  );
  await server.start();
  for (const table of ["clock_gaps", "reserves", "rank_sections"]) await untilFilled(server, table);
}

export async function signOn(server, provider) {
  await done(new Visitor(provider).signOn(server, { sub: "1", name: "Player four" }));
  await new Visitor(provider).begin(server);
}

export async function teach(server, owner) {
  const group = await makeGroup(owner, "A class");
  const [pupil] = await makePupils(server, owner, group, "Pupil one");
  const guest = await server.anonymous().enter("/guests", { name: "Visitor" });
  await joinGroup(guest, group);
  await done(owner.request("DELETE", `${group.path}/members/${guest.player.id}`));
  const assignment = await makeTournament(owner, { name: "Homework", group: group.id, assignment: true }, [pupil]);
  await finish2048(pupil, 0);
  await endTournament(owner, assignment);
  return [group.path, assignment.path, `/leaderboards/2048/classic?group=${group.id}`];
}

export async function holdTournaments(server, host, other) {
  const best = await makeTournament(host, { name: "Best of two", listed: true, tries: 2 }, [host, other]);
  await finish2048(host, 20);
  await finish2048(other, 0);
  await endTournament(host, best);
  const rounds = await makeTournament(host, { name: "Rounds", format: "rounds", seats: 2 }, [host, other]);
  await finishRound(await seatTogether(server, [host, other], rounds));
  await endTournament(host, rounds);
  return [best.path, rounds.path];
}

export async function publishLevels(author, other) {
  const variant = await publish(author, corridor(1), "A corridor", "Push once.");
  await solve(other, variant, "R");
  await done(other.request("PUT", `/catalogue/sokoban/${variant}/like`));
  await done(other.post("/reports", { kind: "level", subject: `sokoban/${variant}` }));
  return ["/catalogue/sokoban?q=corridor"];
}

export async function runHall(server, admin, other) {
  await done(admin.request("PUT", "/me/look", { colour: 2, pattern: 1 }));
  await done(admin.post("/admin/sokoban/collections", corridor(2)));
  await done(admin.post("/admin/invites", { label: "Open day", uses: 30 }));
  await done(admin.post("/admin/projectors", { label: "Stage" }));
  await done(admin.post("/admin/words", { word: "noob" }));
  await done(admin.post(`/admin/players/${other.player.id}/login-link`));
  const banned = await server.account("Player five");
  await done(admin.post(`/admin/results/${(await finish2048(banned, 0)).match}/strike`));
  await done(admin.request("PUT", `/admin/players/${banned.player.id}/name`, { name: "Player six" }));
  await done(admin.post(`/admin/players/${banned.player.id}/ban`));
  return ["/admin/words", "/admin/projectors", "/admin/reports", "/admin/log"];
}

/** Lobbies, a watched puzzle and a weekly tournament, which the stop of the server interrupts. */
export async function leaveWaiting(server, host, other, finishedMatch: string) {
  const [guest, onlooker] = [await server.guest(), await server.guest()];
  const lobby = await hostLobby(host, 3, "2048", "classic");
  await guest.join(lobby.id);
  order(lobby, "remove", { seat: 0 });
  order(lobby, "lock");
  await lobbyWhere(lobby, ({ locked }) => locked);
  await untilSeatsStored(server, (await askRematch(other, finishedMatch)).id, 1);

  const puzzle = await guest.start("sokoban", await addLevel(guest, room));
  await playMoves(puzzle, "d");
  await untilStored(guest, puzzle);
  await onlooker.watch(puzzle.id);
  await untilFilled(server, "onlookers");

  const weekly = await makeTournament(host, { name: "Weekly", format: "rounds", seats: 2, weekly: true }, [guest]);
  (await guest.connect()).send({ type: "ready", tournament: weekly.id });
  await untilFilled(server, "ready_entrants");
}
