import { useLayoutEffect } from "preact/hooks";
import type { Game, GameView } from "../../games/game";
import { showMeasure, summary } from "../../games/measures";
import { isDaily } from "../../games/variants";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import type { LeaderboardEntry } from "../../protocol/http";
import type { ResultMessage } from "../../protocol/server";
import { playSound } from "../../sound/speaker";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button, LinkButton } from "../../ui/controls/button";
import { Gauge } from "../../ui/display/gauge";
import { Icon } from "../../ui/display/icon";
import { labelledNames } from "../../ui/display/player-name";
import { WhyUnranked } from "../../ui/display/why-unranked";
import { goTo, paths } from "../../ui/navigation/router";
import { playedFor } from "./played-for";
import { PlayOn, ResultCard } from "./result-card";
import { matchText } from "./text";

function OwnRank({ game, best, isNew }: { game: Game; best: LeaderboardEntry; isNew: boolean }) {
  return (
    <p class="muted">
      {!isNew && `${text.result.yourBest(summary(game, best.measures))} `}
      {best.player.guest ? (
        <>
          {text.result.guestRank(best.rank)} <a href={paths.account}>{text.account.create}</a>
        </>
      ) : (
        text.result.rank(best.rank)
      )}
    </p>
  );
}

/** The player's entry on each of the variant's leaderboards. */
function loadBests(game: Game, variant: string) {
  const measures = game.ranksEachMeasure ? game.measures : [game.measures[0]];
  return Promise.all(
    measures.map(async (measure) => {
      const { me } = await api.leaderboard(game.id, variant, { by: measure.id, limit: 1 });
      return { measure, entry: me };
    }),
  );
}

interface Props {
  game: Game;
  result: ResultMessage;
  view?: GameView;
  ending?: string;
  won?: boolean;
  /** Absent for a spectator. */
  playAgain?(): void;
  /** There is no board beside it, so it names the game itself. */
  alone?: boolean;
}

export function Result({ game, result, view, ending, won, playAgain, alone }: Props) {
  const me = useStore(currentPlayer);
  const mine = result.seats.find(({ player }) => player.id === me?.id);
  const shown = mine ?? result.seats[0];
  const solved = Object.keys(shown?.measures ?? {}).length > 0;
  const counts = mine !== undefined && solved && result.ranked;
  const next = useLoad(async () => (solved ? view?.nextLevel?.(result.variant) : undefined), [result.match]);
  const tournament = useStore(playedFor);
  const nextLevel = playAgain && (tournament ? solved && view?.nextLevel && tournament.next : next.value);
  const bests = useLoad(async () => (counts ? loadBests(game, result.variant) : []), [result.match, counts]).value;
  const beaten = bests?.filter(({ entry }) => entry?.match === result.match) ?? [];
  const { entry: best, measure: bestIn } = beaten[0] ?? bests?.[0] ?? {};
  /** Named where the match is a new best on one leaderboard of several. */
  const onlyIn = beaten.length > 0 && beaten.length !== bests?.length ? bestIn : undefined;
  const isNew = best?.match === result.match;
  const daily = isDaily(result.variant);
  const isBest = isNew && !daily && best.measures[game.measures[0].id] !== 0;
  const celebrate = isBest || (won === true && mine !== undefined && result.ranked);
  useLayoutEffect(() => {
    if (isBest) playSound("best");
  }, [isBest]);

  function heading(): string {
    if (isBest) return text.result.personalBest;
    if (celebrate) return matchText.won;
    return mine || !shown ? text.result.over : text.result.finished(labelledNames([shown.player]));
  }

  return (
    <ResultCard game={game} variant={result.variant} celebrate={celebrate} alone={alone}>
      <div class="result-heading">
        <h2 aria-live="polite">
          {celebrate && <Icon name={isBest ? "cup" : "tick"} />}
          {heading()}
        </h2>
        <LinkButton quiet label={text.result.replay} href={paths.replay(result.match)} />
      </div>
      {ending && <p class="visually-hidden">{ending}</p>}
      {solved ? (
        <dl class="gauges">
          {game.measures.map((measure) => (
            <Gauge key={measure.id} label={measure.label}>
              {showMeasure(measure, shown?.measures)}
            </Gauge>
          ))}
        </dl>
      ) : (
        <p class="muted">{text.result.unsolved}</p>
      )}
      {view?.ResultExtras && <view.ResultExtras result={result} />}
      {solved && <WhyUnranked {...result} />}
      {onlyIn && <p>{matchText.newBestIn(onlyIn.label)}</p>}
      {tournament && <p>{tournament.note}</p>}
      {best && !daily && !tournament && <OwnRank game={game} best={best} isNew={isNew} />}
      {isNew && daily && <p class="muted">{text.result.dailyRank(best.rank)}</p>}
      <div class="button-row">
        {nextLevel ? (
          <>
            <PlayOn label={text.result.next} onPlay={() => goTo(paths.play(game.id, nextLevel))} />
            <Button label={text.result.again} onClick={playAgain} />
          </>
        ) : playAgain ? (
          <PlayOn label={text.result.again} onPlay={playAgain} />
        ) : (
          <LinkButton
            primary
            label={daily ? text.result.backToDaily : text.result.watchMore}
            href={daily ? paths.daily : paths.live}
          />
        )}
        {result.variant && (
          <LinkButton
            label={tournament?.label ?? text.result.leaderboard}
            href={tournament?.path ?? paths.leaderboard(game.id, result.variant, { by: onlyIn?.id })}
          />
        )}
      </div>
    </ResultCard>
  );
}
