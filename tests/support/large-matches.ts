import type { Client } from "./client";
import { inPhase, turn } from "./play";
import type { MatchView } from "./socket";

/** Opens a lobby in which the host has no seat. */
export async function hostLobby(host: Client, seats: number, game = "snake", variant = "royale") {
  return (await host.connect()).enter({ type: "start", game, variant, seats, host_plays: false });
}

export const order = (view: MatchView, type: string, fields = {}) =>
  view.socket.send({ type, match: view.id, ...fields });

export const lobbyWhere = (view: MatchView, wanted) =>
  view.socket.next("lobby", (lobby) => lobby.match === view.id && wanted(lobby));

export const follow = async (client: Client, match: string, seat: number) =>
  (await client.connect()).enter({ type: "watch", match, seat });

/** Each takes part in a royale, which starts its snakes across the field. */
export async function steerOnce(views: MatchView[]) {
  await Promise.all(views.map((view) => view.act(turn("up"))));
  await Promise.all(views.map((view) => view.frame((frame) => inPhase("running")(frame) && frame.tick > 180)));
}
