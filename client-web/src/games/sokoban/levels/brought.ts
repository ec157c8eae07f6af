import { api } from "../../../net/api";
import { Kept } from "../../../net/kept";
import { ensurePlayer } from "../../../net/player";
import type { Collection } from "../../../protocol/games/sokoban";
import type { LevelsBody } from "../../../protocol/http";
import { gameId } from "../level";
import { sokobanText } from "../text";
import { setupOf, titleOf } from "./describe";

/** A file of the player's own. The server holds its levels, and only this browser knows that they belong together. */
export interface Brought {
  id: string;
  about: Collection;
  variants: string[];
  skipped: LevelsBody["skipped"];
}

/** The newest first. */
export const brought = new Kept<Brought[]>("sokoban.brought", []);

export interface Arrival {
  file: Brought;
  /** Whether the list will outlast this page. */
  kept: boolean;
}

export async function bring(source: File | string, options: Record<string, string>): Promise<Arrival> {
  await ensurePlayer();
  const added = await api.addLevels(gameId, source, options);
  const variants = [...new Set(added.variants.map(({ id }) => id))];
  const [first = ""] = variants;
  const setup = setupOf(await api.variant(gameId, first));
  const untitled = variants.length === 1 ? titleOf(setup) : sokobanText.bring.pasted;
  const title = setup.about.collection.title ?? (typeof source === "string" ? untitled : source.name);
  const others = brought.value.filter((file) => String(file.variants) !== String(variants));
  const id = `own-${Date.now().toString(36)}`;
  const file = { id, about: { ...setup.about.collection, title }, variants, skipped: added.skipped };
  return { file, kept: brought.keep([file, ...others]) };
}

export const forget = (id: string): boolean => brought.keep(brought.value.filter((file) => file.id !== id));

export const fileWith = (variant: string): Brought | undefined =>
  brought.value.find(({ variants }) => variants.includes(variant));
