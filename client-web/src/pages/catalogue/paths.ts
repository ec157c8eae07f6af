import { queryOf } from "../../net/api";
import { paths } from "../../ui/navigation/router";
import type { CatalogueQuery, LevelKey } from "./api";

export const cataloguePath = (game: string, query: CatalogueQuery = {}): string =>
  paths.levels(game, "catalogue") + queryOf(query);

/** Where the catalogue's links to a level lead. */
export const levelPath = ({ game, variant }: LevelKey): string => paths.level(game, variant);
