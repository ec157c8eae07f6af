import type { Client } from "./client";
import { inPhase } from "./play";
import type { MatchView } from "./socket";

export async function openLobby(host: Client, game: string, variant: string, seats: number) {
  return (await host.connect()).enter({ type: "start", game, variant, seats });
}

/** A match of these players, each on a socket of their own, whose countdown has begun. */
export async function beginMatch([host, ...others]: Client[], game: string, variant: string) {
  const views = [await openLobby(host, game, variant, others.length + 1)];
  for (const other of others) views.push(await other.join(views[0].id));
  for (const view of views) await view.frame((frame) => frame.state.phase !== "waiting");
  return views;
}

export async function untilRunning(views: MatchView[]) {
  for (const view of views) await view.frame(inPhase("running"));
}

export const ranksOf = (result) => result.seats.map((seat) => seat.rank);
