import { currentPlayer } from "../../net/player";
import type { Player } from "../../protocol/common";
import type { OwnEntry, TournamentEntry } from "../../protocol/http";
import { useStore } from "../../state/store";
import { Rank } from "../../ui/display/rank";
import { Empty } from "../../ui/display/states";
import { StandingsHead, StandingsRow } from "../leaderboards/rows";
import { columnsOf, hasPoints, measuresOf } from "./figures";
import type { Live } from "./live";
import { useMovingRows } from "./moving-rows";
import { tournamentText } from "./text";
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

/** The element with the id `tournament-standings` names it. */
export function Standings({ live: { game, tournament, own }, entries }: { live: Live; entries: TournamentEntry[] }) {
  const me = useStore(currentPlayer);
  const body = useMovingRows<HTMLTableSectionElement>(orderOf(entries));
  const { nobody, nobodyHint } = tournamentText.standings;
  if (entries.length === 0) return <Empty icon="cup" title={nobody} hint={nobodyHint} />;

  const measures = columnsOf(game, tournament);
  const summed = hasPoints(tournament);
  // A solution stays hidden until the end.
  const replays = !summed && (tournament.final || !game.spoilers);
  const below = me && own && !entries.some(({ player }) => player.id === me.id) && entryOf(me, own, summed);
  const row = (entry: TournamentEntry) => (
    <StandingsRow
      key={entry.player.id}
      rank={<Place rank={entry.rank} />}
      entry={{ ...entry, measures: measuresOf(entry) }}
      measures={measures}
      replays={replays}
      mine={entry.player.id === me?.id}
    />
  );
  return (
    <table class="standings" aria-labelledby="tournament-standings">
      <StandingsHead measures={measures} replays={replays} />
      <tbody ref={body}>{entries.map(row)}</tbody>
      {below && <tbody>{row(below)}</tbody>}
    </table>
  );
}
