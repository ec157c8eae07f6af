import type { ComponentChildren } from "preact";
import { games } from "../games/registry";
import { matchTitle } from "../games/variants";
import { api } from "../net/api";
import { useLoad } from "../net/load";
import type { LeaderboardBody, LeaderboardEntry } from "../protocol/http";
import { figureOf, GameRow } from "../ui/display/game-row";
import { Awaited } from "../ui/display/states";
import { paths } from "../ui/navigation/router";

const leaderboards = games.flatMap((game) => game.variants.map((variant) => ({ game, variant })));

interface Props {
  pick(leaderboard: LeaderboardBody): LeaderboardEntry | null | undefined;
  describe(entry: LeaderboardEntry): ComponentChildren;
  whenNone: string;
}

/** One entry from each all-time leaderboard, such as its leader. */
export function Bests({ pick, describe, whenNone }: Props) {
  const loaded = useLoad(
    () =>
      Promise.all(
        leaderboards.map(({ game, variant }) => api.leaderboard(game.id, variant.id, { limit: 1 }).then(pick)),
      ),
    [],
  );
  return (
    <Awaited loaded={loaded}>
      {(entries) => (
        <ul class="game-rows">
          {leaderboards.map(({ game, variant }, index) => {
            const entry = entries[index];
            const href = paths.leaderboard(game.id, variant.id);
            return (
              <GameRow
                key={href}
                game={game}
                href={href}
                title={matchTitle(game, variant)}
                detail={entry ? describe(entry) : whenNone}
                figure={figureOf(game.measures[0], entry?.measures)}
              />
            );
          })}
        </ul>
      )}
    </Awaited>
  );
}
