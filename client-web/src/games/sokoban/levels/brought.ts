import { addLevels, removeCollection } from "../../../net/collections";
import { whenPlayerLeaves } from "../../../net/current-player";
import { ensurePlayer } from "../../../net/player";
import type { Upload } from "../../../net/upload";
import type { Rule } from "../../../protocol/games/sokoban";
import type { LevelsBody } from "../../../protocol/http";
import { Store } from "../../../state/store";
import { gameId } from "../level";

/** A file or pasted text, and how to read it. */
export interface Brought {
  source: File | string;
  rule: Rule;
  /** Without one, the server finds it out. */
  encoding?: string;
  /** What it has been stored as. */
  collection?: string;
  /** How many it holds, which are not stored. */
  solutions?: number;
}

/** Kept so that it can be read again in another way. */
export const lastBrought = new Store<Brought | undefined>(undefined);
whenPlayerLeaves(() => lastBrought.set(undefined));

/** If it has been stored before, this reading takes the place of that one. */
export async function bring(brought: Brought, upload: Upload): Promise<LevelsBody> {
  const { source, rule, encoding, collection: misread } = brought;
  await ensurePlayer();
  const name = source instanceof File ? source.name : undefined;
  const added = await addLevels(gameId, source, { rule, encoding, name }, upload);
  // If this fails, both are listed, and the player can remove one.
  if (misread && misread !== added.collection) await removeCollection(gameId, misread).catch(() => {});
  lastBrought.set({ ...brought, collection: added.collection, solutions: added.solutions });
  return added;
}
