// The two ways in which a sketch becomes a level on the server.

import { api, RequestError } from "../../../net/api";
import { addLevels, listCollections, removeCollection } from "../../../net/collections";
import type { MatchStatus } from "../../../net/match";
import { MatchLink, statusWhere } from "../../../net/match-link";
import { socket } from "../../../net/socket";
import { catalogueApi } from "../../../pages/catalogue/api";
import type { Action } from "../../../protocol/games/sokoban";
import type { CatalogueLevel, Publication } from "../../../protocol/http";
import { gameId } from "../level";
import { type Sketch, xsbOf } from "./sketch";

/** Adds it to the player's own levels. */
export async function keep({ rows, rule, title }: Sketch): Promise<{ collection: string; variant: string }> {
  const { collection, variants } = await addLevels(gameId, xsbOf(rows, title), { rule });
  return { collection, variant: variants[0]?.id ?? "" };
}

/** The server believes only a match, so the line is pasted into one. That solves the level, unranked. */
async function prove(variant: string, lurd: string): Promise<void> {
  const link = new MatchLink({ type: "start", game: gameId, variant, replaces: "" });
  const stop = socket.listen(link);
  const ended = (now: MatchStatus) => Boolean(now.result ?? now.problem ?? now.refusal) || now.connection === "offline";
  const joined = await statusWhere(link, (now) => now.match !== undefined || ended(now));
  if (joined.match) link.send({ kind: "paste", lurd } satisfies Action);
  const { result, problem, refusal } = await statusWhere(link, ended);
  stop();
  if (result) return;
  link.leave();
  throw new RequestError(problem ?? (refusal ? "bad_action" : "unreachable"));
}

/** If it is refused, the player's own levels stay as they were. */
export async function publish(
  sketch: Sketch,
  lurd: string,
  texts: Omit<Publication, "variant">,
): Promise<CatalogueLevel> {
  const before = await listCollections(gameId);
  const { collection, variant } = await keep({ ...sketch, title: texts.title });
  try {
    if (!(await api.variant(gameId, variant)).solved) await prove(variant, lurd);
    return await catalogueApi.publish(gameId, { ...texts, variant });
  } catch (error) {
    if (!before.some(({ id }) => id === collection)) await removeCollection(gameId, collection).catch(() => {});
    throw error;
  }
}
