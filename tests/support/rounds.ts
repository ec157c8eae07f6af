import { expect } from "@playwright/test";
import type { Client } from "./client";
import { inPhase, sweep } from "./play";
import { leave, resign } from "./ratings";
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
