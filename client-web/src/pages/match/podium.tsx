import type { Game } from "../../games/game";
import { summary } from "../../games/measures";
import { api } from "../../net/api";
import { type Loaded, useLoad } from "../../net/load";
import type { LeaderboardBody, LeaderboardEntry } from "../../protocol/http";
import { text } from "../../text";
import { Rank } from "../../ui/display/rank";

/** The three best of all time, and the player's own best. */
export function usePodium(game: string, variant: string): Loaded<LeaderboardBody> {
  return useLoad(() => api.leaderboard(game, variant, { limit: 3 }), [game, variant]);
}

export function Podium({ game, entries }: { game: Game; entries: LeaderboardEntry[] }) {
  if (entries.length === 0) return null;
  return (
    <section class="podium">
      <h2>{text.match.toBeat}</h2>
      <ul>
        {entries.map((entry) => (
          <li key={entry.match}>
            <Rank {...entry} />
            <bdi>{entry.player.name}</bdi>
            <strong>{summary(game, entry.measures)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
