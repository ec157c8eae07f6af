import { sql } from "./database";
import { longLog, longPlays } from "./long-logs.mjs";
import { untilStored } from "./play";
import type { Server } from "./server";

/** An unfinished solo match of so many moves, on a server that has just started again. */
export async function longMatch(server: Server, game: string, moves: number) {
  const player = await server.guest();
  const match = await player.start(game, longPlays[game].variant);
  await untilStored(player, match);
  await server.stop();
  sql(server, longLog(match.id, game, moves));
  await server.start();
  return { player, id: match.id };
}

/** The id of such a match that has been resigned. */
export async function longReplay(server: Server, game: string, moves: number) {
  const { player, id } = await longMatch(server, game, moves);
  await (await player.join(id)).resign();
  return id;
}
