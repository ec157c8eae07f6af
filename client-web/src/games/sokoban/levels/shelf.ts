import { api, request } from "../../../net/api";
import type { Collection } from "../../../protocol/games/sokoban";
import type { CollectionBody, CollectionsBody, VariantInfo } from "../../../protocol/http";
import { paths } from "../../../ui/router";
import { gameId } from "../level";
import { type Brought, fileWith } from "./brought";
import { setupOf } from "./describe";

export const pageSize = 60;

/** A collection of the server's or a file of the player's, as the picker shows them. */
export interface Shelf {
  id: string;
  about: Collection;
  levels: number;
  solved?: number;
  file?: Brought;
}

interface ShelfPage {
  variants: VariantInfo[];
  more: boolean;
}

const collectionsPath = `/games/${gameId}/collections`;

export async function listCollections(): Promise<Shelf[]> {
  const { collections } = await request<CollectionsBody>("GET", collectionsPath);
  return collections.map((collection) => ({ ...collection, about: collection.about as unknown as Collection }));
}

export const shelfOf = (file: Brought): Shelf => ({ ...file, levels: file.variants.length, file });

const levelsAfter = (collection: string, after: number, limit: number): Promise<CollectionBody> =>
  request("GET", `${collectionsPath}/${encodeURIComponent(collection)}?cursor=${after}&limit=${limit}`);

/** Pages count from 1. */
export async function loadPage({ id, file }: Shelf, page: number): Promise<ShelfPage> {
  const end = page * pageSize;
  if (file) {
    const variants = file.variants.slice(end - pageSize, end).map((variant) => api.variant(gameId, variant));
    return { variants: await Promise.all(variants), more: file.variants.length > end };
  }
  // Where bad levels left gaps, the answer runs on into the next page.
  const body = await levelsAfter(id, end - pageSize, pageSize);
  const variants = body.variants.filter((info) => setupOf(info).about.position <= end);
  return { variants, more: body.next !== null || variants.length < body.variants.length };
}

export const shelfPath = (id: string, page = 1): string =>
  `${paths.levels(gameId)}?${new URLSearchParams({ collection: id, ...(page > 1 && { page: String(page) }) })}`;

/** The collection that a level is in, and its place there from 1. */
function placeOf(variant: string): { id: string; place: number; file?: Brought } | undefined {
  const [id, position] = variant.split(".");
  if (id && position) return { id, place: Number(position) };
  const file = fileWith(variant);
  return file && { id: file.id, place: file.variants.indexOf(variant) + 1, file };
}

export function pickerPathOf(variant: string): string {
  const found = placeOf(variant);
  return found ? shelfPath(found.id, Math.ceil(found.place / pageSize)) : paths.levels(gameId);
}

/** After the last level of one of the server's collections comes the first of the next. */
export async function nextLevel(variant: string): Promise<string | undefined> {
  const found = placeOf(variant);
  if (!found || found.file) return found?.file?.variants[found.place];
  const [next] = (await levelsAfter(found.id, found.place, 1)).variants;
  if (next) return next.id;
  const ids = (await listCollections()).map(({ id }) => id);
  const following = ids[ids.indexOf(found.id) + 1];
  return following && (await levelsAfter(following, 0, 1)).variants[0]?.id;
}
