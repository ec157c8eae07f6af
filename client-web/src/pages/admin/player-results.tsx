import type { Game } from "../../games/game";
import { useMatchTitle } from "../../games/variants";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import type { Measures } from "../../protocol/common";
import { text } from "../../text";
import { formatDate } from "../../text/format";
import { figureOf, GameRow } from "../../ui/display/game-row";
import { Awaited } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { GameRows } from "../game-rows";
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
    <TitledCard title={words.results}>
      <Awaited loaded={useLoad(() => loadResults(player), [])}>
        {(results) => (
          <GameRows items={results} whenNone={<p class="muted">{words.noResults}</p>}>
            {(result, game) => <Row key={result.match} game={game} result={result} />}
          </GameRows>
        )}
      </Awaited>
    </TitledCard>
  );
}
