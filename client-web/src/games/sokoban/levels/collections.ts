import { api, queryOf } from "../../../net/api";
import { levelsAfter, listCollections } from "../../../net/collections";
import type { Collection } from "../../../protocol/games/sokoban";
import type { CollectionInfo, SkippedLevel, VariantInfo } from "../../../protocol/http";
import { paths } from "../../../ui/navigation/router";
import { gameId } from "../level";
import { sokobanText } from "../text";
import { levelTitle, setupOf } from "./describe";

export const pageSize = 60;

/** A collection of the server's or a file of the player's, as the picker shows them. */
export interface ListedCollection extends Omit<CollectionInfo, "about"> {
  about: Collection;
}

interface CollectionPage {
  variants: VariantInfo[];
  skipped: SkippedLevel[];
  more: boolean;
}

export const collectionOf = (info: CollectionInfo): ListedCollection => ({
  ...info,
  about: info.about as unknown as Collection,
});

export const loadCollections = async (): Promise<ListedCollection[]> =>
  (await listCollections(gameId)).map(collectionOf);

export function nameOf({ about: { title }, id, own, levels }: ListedCollection): string {
  if (title === undefined) return own ? sokobanText.bring.pasted : id;
  return own && levels === 1 ? levelTitle(title) : title;
}

/** Pages count from 1. */
export async function loadPage({ id }: ListedCollection, page: number): Promise<CollectionPage> {
  const end = page * pageSize;
  // Where bad levels left gaps, the answer runs on into the next page.
  const body = await levelsAfter(gameId, id, end - pageSize, pageSize);
  const variants = body.variants.filter((info) => setupOf(info).about.position <= end);
  return { variants, skipped: body.skipped ?? [], more: body.next !== null || variants.length < body.variants.length };
}

export const collectionPath = (id: string, page = 1): string =>
  paths.levels(gameId) + queryOf({ collection: id, page: page > 1 ? page : undefined });

/** The collection that a level is in, and its position there. */
interface Place {
  id: string;
  position: number;
}

/** The id of one of the server's levels says its place. */
function placeInId(variant: string): Place | undefined {
  const [id, position] = variant.split(".");
  return id && position ? { id, position: Number(position) } : undefined;
}

async function placeAmongOwn(variant: string): Promise<Place | undefined> {
  const info = await api.variant(gameId, variant);
  return info.collection ? { id: info.collection, position: setupOf(info).about.position } : undefined;
}

const pathOfPlace = ({ id, position }: Place) => collectionPath(id, Math.ceil(position / pageSize));

/** For a player's own level it is an address that the picker resolves with `ownPickerPathOf`. */
export function pickerPathOf(variant: string): string {
  const place = placeInId(variant);
  return place ? pathOfPlace(place) : paths.levels(gameId) + queryOf({ level: variant });
}

export async function ownPickerPathOf(variant: string): Promise<string> {
  const place = await placeAmongOwn(variant).catch(() => undefined);
  return place ? pathOfPlace(place) : paths.levels(gameId);
}

/** After the last level of one of the server's collections comes the first of the next. */
export async function nextLevel(variant: string): Promise<string | undefined> {
  const place = placeInId(variant) ?? (await placeAmongOwn(variant));
  if (!place) return undefined;
  const { collection, variants } = await levelsAfter(gameId, place.id, place.position, 1);
  if (variants[0] || collection.own) return variants[0]?.id;
  const ids = (await listCollections(gameId)).filter(({ own }) => !own).map(({ id }) => id);
  const following = ids[ids.indexOf(place.id) + 1];
  return following && (await levelsAfter(gameId, following, 0, 1)).variants[0]?.id;
}
