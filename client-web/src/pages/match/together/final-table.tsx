import type { ArenaView, Game } from "../../../games/game";
import { showMeasure, ticks } from "../../../games/measures";
import type { Player } from "../../../protocol/common";
import type { ResultMessage } from "../../../protocol/server";
import { formatNumber } from "../../../text/format";
import { Avatar } from "../../../ui/display/avatar";
import { PlayerName } from "../../../ui/display/player-name";
import { Rank } from "../../../ui/display/rank";
import { togetherText } from "./text";

const words = togetherText.final;

export type SeatResult = ResultMessage["seats"][number];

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
  /** By seat. */
  players: Player[];
  rows: [number, SeatResult][];
  mine?: SeatResult;
  Mark?: ArenaView["Mark"];
  survivors?: number[];
}

export function FinalTable({ game, players, rows, mine, Mark, survivors }: Props) {
  const measures = game.together?.measures ?? game.measures;
  return (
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
        {rows.map(([index, seat]) => (
          <tr key={index} aria-current={seat === mine}>
            <td>
              <Rank rank={seat.rank} />
            </td>
            <th scope="row">
              <span class="final-who">
                {Mark ? <Mark players={players} seat={index} /> : <Avatar player={seat.player} />}
                <PlayerName player={seat.player} link brief={rows.length > 4} />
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
  );
}
