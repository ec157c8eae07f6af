import { queryOf, request } from "../../net/api";
import type { CatalogueBody, CatalogueLevel, CatalogueLevelBody, Publication } from "../../protocol/http";

export const orders = ["new", "popular", "hard"] as const;

export const longestSearch = 60;

export interface CatalogueQuery {
  order?: (typeof orders)[number];
  q?: string;
  /** A player's id. */
  author?: string;
  cursor?: string;
}

/** What names a level. */
export type LevelKey = Pick<CatalogueLevel, "game" | "variant">;

const pageSize = 24;
const pathOf = ({ game, variant }: LevelKey) => `${game}/${encodeURIComponent(variant)}`;
const levelIn = async (answer: Promise<CatalogueLevelBody>) => (await answer).level;

/** The server may answer a search with a short page, so this asks until one is full. */
async function list(game: string, query: CatalogueQuery): Promise<CatalogueBody> {
  const levels: CatalogueLevel[] = [];
  let cursor = query.cursor;
  do {
    const asked = queryOf({ ...query, cursor, limit: pageSize - levels.length });
    const page = await request<CatalogueBody>("GET", `/catalogue/${game}${asked}`);
    levels.push(...page.levels);
    cursor = page.next ?? undefined;
  } while (cursor && levels.length < pageSize);
  return { levels, next: cursor ?? null };
}

export const catalogueApi = {
  list,
  level: (key: LevelKey) => levelIn(request("GET", `/catalogue/${pathOf(key)}`)),
  publish: (game: string, publication: Publication) => levelIn(request("POST", `/catalogue/${game}`, publication)),
  withdraw: (key: LevelKey) => request<void>("DELETE", `/catalogue/${pathOf(key)}`),
  setLike: (key: LevelKey, liked: boolean) =>
    levelIn(request(liked ? "PUT" : "DELETE", `/catalogue/${pathOf(key)}/like`)),
  takeDown: (key: LevelKey) => request<void>("PUT", `/admin/takedowns/${pathOf(key)}`),
  restore: (key: LevelKey) => request<void>("DELETE", `/admin/takedowns/${pathOf(key)}`),
  takedowns: (cursor?: string) => request<CatalogueBody>("GET", `/admin/takedowns${queryOf({ cursor })}`),
};
