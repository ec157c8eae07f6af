import { api } from "../net/api";
import { type Loaded, useLoad } from "../net/load";
import { text } from "../text";
import type { Game, Variant } from "./game";

/** The server is asked for each only once, but for a player's level, which publishing can rename. */
const described = new Map<string, Variant>();
const keyOf = (game: Game, id: string) => `${game.id}/${id}`;

export const daily: Variant = { id: "daily", name: text.together.daily, about: "" };

/** Messages and addresses call the daily challenge by a variant of its own. */
export const isDaily = (variant: string | undefined): boolean => variant === daily.id;

export const findVariant = (game: Game, id: string | undefined): Variant | undefined =>
  game.variants.find((variant) => variant.id === id);

/** It has a page where a variant is chosen. */
export const hasPicker = (game: Game): boolean => Boolean(game.loadLevels ?? game.loadPicker);

function known(game: Game, id: string): Variant | undefined {
  const { variant, name, about = "", royale } = game.together ?? {};
  if (id === royale?.id) return royale;
  if (id === variant && name) return { id, name, about };
  return isDaily(id) ? daily : (findVariant(game, id) ?? described.get(keyOf(game, id)));
}

/** All that anyone can choose from, in the server's order. Players' own levels are not among them. */
export async function listVariants(game: Game): Promise<Variant[]> {
  if (!game.loadLevels) return game.variants;
  // An answer is translated as it arrives, so the game's text must be there first.
  const levels = await game.loadLevels();
  const { variants } = await api.variants(game.id);
  const list = variants.map(levels.describe);
  for (const variant of list) described.set(keyOf(game, variant.id), variant);
  return list;
}

export async function variantAfter(game: Game, id: string): Promise<string | undefined> {
  const ids = (await listVariants(game)).map((variant) => variant.id);
  return ids.includes(id) ? ids[ids.indexOf(id) + 1] : undefined;
}

async function describeVariant(game: Game, id: string): Promise<void> {
  // The id is empty in the result of somebody else's own level.
  if (!id || (known(game, id) && !id.startsWith("own-")) || !game.loadLevels) return;
  const levels = await game.loadLevels();
  described.set(keyOf(game, id), levels.describe(await api.variant(game.id, id)));
}

export function useVariant(game: Game, id: string): Loaded<Variant> {
  return { ...useLoad(() => describeVariant(game, id), [game, id]), value: known(game, id) };
}

export const matchTitle = (game: Game, variant: Variant | undefined): string =>
  variant && (game.loadLevels || game.variants.length > 1 || variant !== game.variants[0])
    ? text.match.title(game.name, variant.name)
    : game.name;

/** Only the game's name until the variant's is known. */
export const useMatchTitle = (game: Game, id: string): string => matchTitle(game, useVariant(game, id).value);
