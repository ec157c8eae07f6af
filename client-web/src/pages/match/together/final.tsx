import { useLayoutEffect, useRef } from "preact/hooks";
import type { ArenaView, Game } from "../../../games/game";
import { showMeasure } from "../../../games/measures";
import { useMatchTitle } from "../../../games/variants";
import { currentPlayer } from "../../../net/player";
import { useStore } from "../../../net/store";
import type { ResultMessage } from "../../../protocol/server";
import { playSound } from "../../../sound/speaker";
import { text } from "../../../text";
import { formatNumber } from "../../../text/format";
import { GameArch } from "../../../ui/arch";
import { Confetti } from "../../../ui/confetti";
import { Icon } from "../../../ui/icon";
import { PlayerName } from "../../../ui/player-name";
import { Rank } from "../../../ui/rank";
import { paths } from "../../../ui/router";
import { PlayOn } from "../result";
import { togetherText } from "./text";
import "./final.css";

const words = togetherText.final;

type Seat = ResultMessage["seats"][number];

function verdict(seats: Seat[], mine: Seat | undefined): string {
  const winners = seats.filter(({ rank }) => rank === 1);
  if (winners.length === seats.length) return words.draw;
  return winners.length === 1 && winners[0] === mine ? words.youWin : words.wins(winners.map(({ player }) => player));
}

function Rating({ rating }: Pick<Seat, "rating">) {
  if (!rating) return null;
  return (
    <span class="final-rating muted">
      {words.rating} {formatNumber(rating.after)} <strong>{words.change(rating.after - rating.before)}</strong>
    </span>
  );
}

interface Props {
  game: Game;
  result: ResultMessage;
  Mark?: ArenaView["Mark"];
  /** Offered only to those who played. */
  rematch?(): void;
  /** There is no board beside it, so it names the game itself. */
  alone?: boolean;
}

export function FinalStandings({ game, result, Mark, rematch, alone }: Props) {
  const me = useStore(currentPlayer);
  const title = useMatchTitle(game, result.variant);
  const mine = result.seats.find(({ player }) => player.id === me?.id);
  const measures = game.together?.measures ?? game.measures;
  const byRank = [...result.seats.entries()].sort(([, a], [, b]) => a.rank - b.rank);
  const won = mine?.rank === 1 && result.seats.some(({ rank }) => rank > 1);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    if (won) playSound("best");
  }, [won]);

  return (
    <>
      {won && !alone && <Confetti />}
      <section ref={card} class="card result" data-celebrate={won} tabIndex={-1} aria-label={text.result.label}>
        {alone && (
          <div class="result-game">
            <GameArch game={game} />
            <h1>{title}</h1>
            <p class="muted">{text.problems.match_over}</p>
          </div>
        )}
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
                    <PlayerName player={seat.player} link />
                  </span>
                  <Rating rating={seat.rating} />
                </th>
                {measures.map((measure) => (
                  <td key={measure.id}>{showMeasure(measure, seat.measures)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="button-row">
          {mine && rematch && <PlayOn label={words.rematch} onPlay={rematch} />}
          <a class="button" href={paths.replay(result.match)}>
            {words.replay}
          </a>
          {!(mine && rematch) && (
            <a class="button primary" href={paths.together}>
              {text.together.heading}
            </a>
          )}
        </div>
      </section>
    </>
  );
}
