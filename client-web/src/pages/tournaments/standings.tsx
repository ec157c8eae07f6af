import type { Measure } from "../../games/game";
import { showMeasure } from "../../games/measures";
import { currentPlayer } from "../../net/player";
import type { Player } from "../../protocol/common";
import type { OwnEntry, TournamentEntry } from "../../protocol/http";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Icon } from "../../ui/display/icon";
import { PlayerName } from "../../ui/display/player-name";
import { Rank } from "../../ui/display/rank";
import { Empty } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { leaderboardsText } from "../leaderboards/text";
import { columnsOf, hasPoints, measuresOf } from "./figures";
import type { Live } from "./live";
import { useMovingRows } from "./moving-rows";
import { cupText } from "./text";
import "../leaderboards/table.css";

/** Somebody without a result has none. Unlike on a leaderboard, a guest holds theirs. */
export const Place = ({ rank }: { rank: number | null }) => (rank ? <Rank rank={rank} /> : <span class="rank">–</span>);

export const orderOf = (entries: TournamentEntry[]): string => entries.map(({ player }) => player.id).join();

function entryOf(player: Player, { rank = null, points = 0, key, cells }: OwnEntry, summed: boolean): TournamentEntry {
  const solved = cells.filter(({ state }) => state === "solved");
  const { measures, match } = (!summed && solved[0]) || {};
  // In rounds, the second part of a key is the number of matches.
  return { rank, player, points, solved: solved.length, played: key?.[1], measures, match };
}

interface RowProps {
  entry: TournamentEntry;
  columns: Measure[];
  mine: boolean;
  replays: boolean;
}

function Row({ entry, columns, mine, replays }: RowProps) {
  const { player, match } = entry;
  return (
    <tr aria-current={mine}>
      <td>
        <Place rank={entry.rank} />
      </td>
      <th scope="row">
        <PlayerName player={player} link picture /> {mine && <span class="tag">{text.leaderboard.you}</span>}
      </th>
      {columns.map((measure, index) => (
        <td key={measure.id} class={index === 0 ? "number figure" : "number muted"}>
          {showMeasure(measure, measuresOf(entry))}
        </td>
      ))}
      {replays && (
        <td class="standings-replay">
          {match && (
            <a href={paths.replay(match)} aria-label={leaderboardsText.replayOf(player.name)}>
              <Icon name="play" />
            </a>
          )}
        </td>
      )}
    </tr>
  );
}

/** The element with the id `cup-standings` names it. */
export function Standings({ live: { game, tournament, own }, entries }: { live: Live; entries: TournamentEntry[] }) {
  const me = useStore(currentPlayer);
  const body = useMovingRows<HTMLTableSectionElement>(orderOf(entries));
  const { nobody, nobodyHint } = cupText.standings;
  if (entries.length === 0) return <Empty icon="cup" title={nobody} hint={nobodyHint} />;

  const columns = columnsOf(game, tournament);
  const summed = hasPoints(tournament);
  // A solution stays hidden until the end.
  const replays = !summed && (tournament.final || !game.spoilers);
  const below = me && own && !entries.some(({ player }) => player.id === me.id) && entryOf(me, own, summed);
  const row = (entry: TournamentEntry) => (
    <Row key={entry.player.id} entry={entry} columns={columns} replays={replays} mine={entry.player.id === me?.id} />
  );
  return (
    <table class="standings" aria-labelledby="cup-standings">
      <thead>
        <tr>
          <th scope="col">{text.leaderboard.rank}</th>
          <th scope="col">{text.leaderboard.player}</th>
          {columns.map(({ id, label }) => (
            <th key={id} scope="col" class="number">
              {label}
            </th>
          ))}
          {replays && (
            <th scope="col" class="standings-replay">
              <span>{leaderboardsText.replay}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody ref={body}>{entries.map(row)}</tbody>
      {below && <tbody>{row(below)}</tbody>}
    </table>
  );
}
