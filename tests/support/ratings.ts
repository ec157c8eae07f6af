import { runningRace } from "./accounts";
import type { Client } from "./client";
import { sweep } from "./play";
import type { Server } from "./server";
import type { MatchView } from "./socket";

export const leave = (view: MatchView) => view.socket.send({ type: "leave", match: view.id });
export const resign = (view: MatchView) => view.socket.send({ type: "resign", match: view.id });

export async function accountsNamed(server: Server, ...names: string[]) {
  const accounts: Client[] = [];
  for (const name of names) accounts.push(await server.account(name));
  return accounts;
}

/** A 2048 race in which everybody has made the same moves. */
export async function playedRace(players: Client[]) {
  const views = await runningRace(players);
  for (const view of views) await sweep(view);
  return views;
}

/** Plays a 2048 race that the players finish in this order, and returns its result. */
export async function raceInOrder(players: Client[]) {
  const [winner, ...losers] = await playedRace(players);
  for (const loser of losers.reverse()) {
    leave(loser);
    await winner.frame(({ state }) => state.seats[loser.joined.seat]?.status === "left");
  }
  return winner.resign();
}

/** The list of ratings, as "1 Anna 1138?" where the mark is for a provisional one. */
export async function listedRatings(client: Client, path = "/ratings/2048") {
  const { entries } = await client.read(path);
  return entries.map(
    ({ rank, player, measures, provisional }) => `${rank} ${player.name} ${measures.rating}${provisional ? "?" : ""}`,
  );
}
