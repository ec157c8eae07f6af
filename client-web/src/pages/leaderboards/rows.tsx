// The heading and the rows of any table of the class `standings`.

import type { ComponentChildren } from "preact";
import type { Measure } from "../../games/game";
import { showMeasure } from "../../games/measures";
import type { Measures, Player } from "../../protocol/common";
import { text } from "../../text";
import { formatDate } from "../../text/format";
import { labelledName } from "../../text/names";
import { Icon } from "../../ui/display/icon";
import { PlayerName } from "../../ui/display/player-name";
import { paths } from "../../ui/navigation/router";
import { leaderboardsText } from "./text";

interface Columns {
  measures: Measure[];
  dates?: boolean;
  replays: boolean;
}

export function StandingsHead({ measures, dates, replays }: Columns) {
  return (
    <thead>
      <tr>
        <th scope="col">{text.leaderboard.rank}</th>
        <th scope="col">{text.leaderboard.player}</th>
        {measures.map(({ id, label }) => (
          <th key={id} scope="col" class="number">
            {label}
          </th>
        ))}
        {dates && (
          <th scope="col" class="number date">
            {text.leaderboard.date}
          </th>
        )}
        {replays && (
          <th scope="col" class="standings-replay" aria-label={leaderboardsText.replay}>
            <span>{leaderboardsText.replay}</span>
          </th>
        )}
      </tr>
    </thead>
  );
}

interface RowProps extends Columns {
  rank: ComponentChildren;
  entry: { player: Player; measures: Measures; match?: string; finished_at?: string; provisional?: boolean };
  mine: boolean;
}

export function StandingsRow({ measures, dates, replays, rank, entry, mine }: RowProps) {
  const { player, match, finished_at } = entry;
  return (
    <tr aria-current={mine}>
      <td>{rank}</td>
      <th scope="row">
        <PlayerName player={player} link picture /> {mine && <span class="tag">{text.leaderboard.you}</span>}
        {entry.provisional && <small class="standings-provisional muted">{leaderboardsText.provisional}</small>}
      </th>
      {measures.map((measure, index) => (
        <td key={measure.id} class={index === 0 ? "number figure" : "number muted"}>
          {showMeasure(measure, entry.measures)}
        </td>
      ))}
      {dates && <td class="number muted date">{finished_at && formatDate(finished_at)}</td>}
      {replays && (
        <td class="standings-replay">
          {match && (
            <a
              href={paths.replay(match)}
              title={leaderboardsText.replay}
              aria-label={leaderboardsText.replayOf(labelledName(player))}
            >
              <Icon name="play" />
            </a>
          )}
        </td>
      )}
    </tr>
  );
}
