import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import type { LeaderboardEntry } from "../../protocol/http";

/** The player's all-time best, loaded only if `wanted`. */
export function useBest(game: string, variant: string, wanted: boolean): LeaderboardEntry | undefined {
  const load = async () => (wanted ? await api.leaderboard(game, variant, { limit: 1 }) : undefined);
  return useLoad(load, [game, variant, wanted]).value?.me ?? undefined;
}
