import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import type { Measures } from "../../protocol/common";
import { text } from "../../text";
import { formatDate } from "../../text/format";
import { figureOf, GameRow } from "../../ui/display/game-row";
import { Awaited } from "../../ui/display/states";
import { adminPath } from "./access";
import { adminText } from "./text";

const words = adminText.players;

interface Counted {
  match: string;
  game: string;
  variant: string;
  measures: Measures;
  detail: string;
}

/** The bests, and then the other recent ones. */
async function loadResults(player: string): Promise<Counted[]> {
  const { bests, recent } = await api.profile(player);
  const others = recent.filter(({ match, unranked }) => !unranked && !bests.some((best) => best.match === match));
  return [
    ...bests.map((best) => ({ ...best, detail: text.account.rank(best.rank) })),
    ...others.map((played) => ({ ...played, detail: formatDate(played.finished_at) })),
  ];
}

function Row({ game, result: { match, variant, measures, detail } }: { game: Game; result: Counted }) {
  const title = useMatchTitle(game, variant);
  const figure = figureOf(game.measures[0], measures);
  return <GameRow game={game} href={adminPath("results", match)} title={title} detail={detail} figure={figure} />;
}

export function PlayerResults({ player }: { player: string }) {
  return (
    <section class="card stack" aria-label={words.results}>
      <h2>{words.results}</h2>
      <Awaited loaded={useLoad(() => loadResults(player), [])}>
        {(results) =>
          results.length === 0 ? (
            <p class="muted">{words.noResults}</p>
          ) : (
            <ul class="game-rows">
              {results.map((result) => {
                const game = findGame(result.game);
                return game && <Row key={result.match} game={game} result={result} />;
              })}
            </ul>
          )
        }
      </Awaited>
    </section>
  );
}
