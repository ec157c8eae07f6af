import { expect } from "@playwright/test";
import type { Client } from "./client";
import { sql } from "./database";
import { inPhase, sweep } from "./play";
import { leave, resign } from "./ratings";
import type { Server } from "./server";
import type { MatchView, Socket } from "./socket";

/** Says `ready` until the answer is more than `waiting`. */
export async function nextTurn(socket: Socket, { id }, after?: string) {
  for (;;) {
    socket.send({ type: "ready", tournament: id, after });
    const turn = await socket.next("round");
    if (turn.state !== "waiting") return turn;
  }
}

/** Has each of them wait for a match and join it, on a new socket. */
export async function nextRounds(players: Client[], tournament) {
  const sockets = await Promise.all(players.map((player) => player.connect()));
  return Promise.all(sockets.map(async (socket) => socket.join((await nextTurn(socket, tournament)).match)));
}

/** So far ahead that nobody is seated or warms up, however slow the machine is. */
const never = 9e12;

/** The server counts a wait from the row that it finds. So these players wait until `endWait`, once they say `ready`. */
export function prolongWait(server: Server, players: Client[], { id }) {
  const rows = players.map(({ player }) => `('${id}', '${player.id}', ${never}, ${never})`);
  sql(server, `INSERT INTO ready_entrants (tournament_id, player_id, since, lapses_at) VALUES ${rows}`);
}

/** Until the sockets of so many have said `ready`. */
export const untilWaiting = (server: Server, count: number) =>
  expect
    .poll(() => sql(server, `SELECT count(*) FROM ready_entrants WHERE lapses_at < ${never}`), { intervals: [100] })
    .toBe(String(count));

/** As if they had waited for longer than a gathering, or than it takes to get a warm-up. */
export const endWait = (server: Server) => sql(server, "UPDATE ready_entrants SET since = 1");

/** As `nextRounds`, for players who are free. They are grouped all at once, and without the usual wait. */
export async function seatTogether(server: Server, players: Client[], tournament) {
  prolongWait(server, players, tournament);
  const seated = untilWaiting(server, players.length).then(() => endWait(server));
  return (await Promise.all([nextRounds(players, tournament), seated]))[0];
}

/** As if the finished rounds were long past, so that the next is worth all its points however short it is. */
export const ageRounds = (server: Server) =>
  sql(
    server,
    "UPDATE round_seats SET seated_at = seated_at - 600000, ended_at = ended_at - 600000 WHERE ended_at IS NOT NULL",
  );

/** Plays a race of 2048 that ends in this order. The last `idle` players make no move. */
export async function finishRound(views: MatchView[], idle = 0) {
  for (const view of views.slice(0, views.length - idle)) {
    await view.frame(inPhase("running"));
    await sweep(view);
  }
  const [winner, ...losers] = views;
  for (const loser of losers.reverse()) {
    leave(loser);
    await winner.frame(({ state }) => state.seats[loser.joined.seat]?.status === "left");
  }
  resign(winner);
  return winner.result();
}

/** Such as "Anna 150 in 2", for those who have played. */
export async function pointsOf(reader: Client, { path }) {
  const { entries } = await reader.read(path);
  return entries
    .filter(({ rank }) => rank)
    .map(({ player, points, played }) => `${player.name} ${points} in ${played}`);
}

export const expectPoints = (reader: Client, tournament, points: string[]) =>
  expect.poll(() => pointsOf(reader, tournament), { intervals: [100] }).toEqual(points);
