import type { ComponentChildren } from "preact";
import type { Game, GameView, Standing } from "../../../games/game";
import { raceFigure } from "../../../games/measures";
import { isRace } from "../../../games/race";
import type { Match } from "../../../net/match";
import { text } from "../../../text";
import { labelledName } from "../../../text/names";
import { PlayerName } from "../../../ui/display/player-name";
import { Rank } from "../../../ui/display/rank";
import { togetherText } from "./text";
import "./standings.css";
import "./tiles.css";

/** By seat, or in a royale only the leaders. */
export function standingsOf(game: Game, view: GameView, match: Match): Standing[] {
  if (!isRace(match)) return view.arena?.standings(match) ?? [];
  const notes = { ...togetherText.statuses, away: text.together.away, playing: undefined };
  return match.state.seats.map(({ status, rank, measures }, seat) => ({
    seat,
    rank,
    figure: raceFigure(game, measures),
    note: notes[status],
    out: status === "done" || status === "left",
  }));
}

interface Props {
  match: Match;
  standings: Standing[];
  /** As `rows` of text, or as `tiles` for pictures that need the room. */
  layout: "rows" | "tiles";
  picture?(seat: number): ComponentChildren;
  label?: string;
  /** Makes each row a button that follows its seat. */
  onFollow?(seat: number): void;
}

export function Standings({ match, standings, layout, picture, label = togetherText.standings, onFollow }: Props) {
  const byRank = [...standings].sort((a, b) => a.rank - b.rank);
  return (
    <ol class={`places places-${layout}`} data-crowded={standings.length > 4} aria-label={label}>
      {byRank.map(({ seat, rank, figure, note, out }) => {
        const player = match.players[seat];
        return (
          <li key={seat} data-own={seat === match.seat} data-out={out}>
            <Rank rank={rank} />
            {picture && <div class="place-picture">{picture(seat)}</div>}
            <span class="place-who">
              {player && <PlayerName player={player} brief />}
              {seat === match.seat && <span class="tag">{togetherText.you}</span>}
            </span>
            {note && <span class="place-note">{note}</span>}
            {figure && <strong>{figure}</strong>}
            {onFollow && player && (
              <button
                type="button"
                class="place-follow"
                aria-label={togetherText.followPlayer(labelledName(player))}
                aria-current={seat === match.follows}
                onClick={() => onFollow(seat)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
