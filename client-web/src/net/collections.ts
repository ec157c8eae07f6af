import type { CollectionBody, CollectionInfo, CollectionsBody, LevelsBody } from "../protocol/http";
import { moveBrowserLists } from "../state/browser-lists";
import { queryOf, request } from "./api";
import { postFile, type Upload } from "./upload";

const pathOf = (game: string, id: string) => `/games/${game}/collections/${encodeURIComponent(id)}`;

/** The server's, and then the player's own. */
export async function listCollections(game: string): Promise<CollectionInfo[]> {
  await moveBrowserLists();
  return (await request<CollectionsBody>("GET", `/games/${game}/collections`)).collections;
}

export const levelsAfter = (game: string, id: string, position: number, limit: number): Promise<CollectionBody> =>
  request("GET", pathOf(game, id) + queryOf({ cursor: position, limit }));

/** Makes the levels a collection of the player's own. */
export const addLevels = (game: string, file: string | Blob, options = {}, upload?: Upload): Promise<LevelsBody> =>
  postFile(`/levels${queryOf({ ...options, game })}`, file, upload);

export const removeCollection = (game: string, id: string): Promise<void> => request("DELETE", pathOf(game, id));
