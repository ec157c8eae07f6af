import { useLayoutEffect } from "preact/hooks";
import type { ArenaView, Game } from "../../../games/game";
import { showMeasure, ticks } from "../../../games/measures";
import { currentPlayer } from "../../../net/player";
import type { ResultMessage } from "../../../protocol/server";
import { playSound } from "../../../sound/speaker";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { formatNumber } from "../../../text/format";
import { Icon } from "../../../ui/display/icon";
import { PlayerName } from "../../../ui/display/player-name";
import { Rank } from "../../../ui/display/rank";
import { WhyUnranked } from "../../../ui/display/why-unranked";
import { paths } from "../../../ui/navigation/router";
import { PlayOn, ResultCard } from "../result-card";
import { useRematch } from "./rematch";
import { RepeatedWarning } from "./repeated";
import { togetherText } from "./text";
import "./final.css";

const words = togetherText.final;

type SeatResult = ResultMessage["seats"][number];

function verdict(seats: SeatResult[], mine: SeatResult | undefined): string {
  const winners = seats.filter(({ rank }) => rank === 1);
  if (winners.length === seats.length) return words.draw;
  return winners.length === 1 && winners[0] === mine ? words.youWin : words.wins(winners.map(({ player }) => player));
}

function Rating({ rating }: Pick<SeatResult, "rating">) {
  if (!rating) return null;
  return (
    <span class="final-rating muted">
      {words.rating} {formatNumber(rating.after)} <strong>{words.change(rating.after - rating.before)}</strong>
      {rating.provisional && <> {words.provisional}</>}
    </span>
  );
}

interface Props {
  game: Game;
  result: ResultMessage;
  Mark?: ArenaView["Mark"];
  /** The seats whose snake outlived the arena, if that is known. Their time equals that of the last to die. */
  survivors?: number[];
  /** Offered only to those who played. */
  rematch?(): void;
  /** There is no board beside it, so it names the game itself. */
  alone?: boolean;
}

export function FinalStandings({ game, result, Mark, survivors, rematch, alone }: Props) {
  const me = useStore(currentPlayer);
  const mine = result.seats.find(({ player }) => player.id === me?.id);
  const measures = game.together?.measures ?? game.measures;
  const byRank = [...result.seats.entries()].sort(([, a], [, b]) => a.rank - b.rank);
  const won = mine?.rank === 1 && result.seats.some(({ rank }) => rank > 1);
  const next = useRematch(mine && rematch ? result.match : undefined);
  const others = next?.players.filter(({ id, house }) => !house && id !== me?.id) ?? [];
  const inNext = next?.players.some(({ id }) => id === me?.id);
  useLayoutEffect(() => {
    if (won) playSound("best");
  }, [won]);

  return (
    <ResultCard game={game} variant={result.variant} celebrate={won} alone={alone} note={text.problems.match_over}>
      <h2 aria-live="polite">
        <Icon name="cup" />
        {verdict(result.seats, mine)}
      </h2>
      <table class="final" aria-label={words.label}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{words.rank}</span>
            </th>
            <th scope="col">{words.player}</th>
            {measures.map(({ id, label }) => (
              <th key={id} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byRank.map(([index, seat]) => (
            <tr key={index} aria-current={seat === mine}>
              <td>
                <Rank rank={seat.rank} />
              </td>
              <th scope="row">
                <span class="final-who">
                  {Mark && <Mark seat={index} />}
                  <PlayerName player={seat.player} link brief={byRank.length > 4} />
                </span>
                <Rating rating={seat.rating} />
              </th>
              {measures.map((measure) => (
                <td key={measure.id}>
                  {showMeasure(measure, seat.measures)}
                  {measure.id === ticks.id && survivors?.includes(index) && (
                    <span class="final-alive" role="img" aria-label={words.alive} title={words.alive}>
                      +
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <WhyUnranked {...result} />
      <div class="button-row">
        {mine && rematch && !next?.begun && <PlayOn label={words.rematch} onPlay={rematch} />}
        {next?.begun && (
          <a class="button primary" href={inNext ? paths.match(next.match) : paths.watch(next.match)}>
            {inNext ? words.playRematch : words.watchRematch}
          </a>
        )}
        <a class="button" href={paths.replay(result.match)}>
          {words.replay}
        </a>
        {!(mine && rematch) && (
          <a class="button primary" href={paths.together}>
            {text.together.heading}
          </a>
        )}
      </div>
      {rematch && <RepeatedWarning game={game.id} players={result.seats.map(({ player }) => player)} />}
      {mine && rematch && (
        <p class="final-rematch" role="status">
          {next?.begun ? words.rematchBegun : others.length > 0 && words.wantRematch(others)}
        </p>
      )}
    </ResultCard>
  );
}
