import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Measure } from "../../games/game";
import { showMeasure } from "../../games/measures";
import type { LoadedStandings, Standings } from "../../net/leaderboard";
import type { LeaderboardEntry } from "../../protocol/http";
import { text } from "../../text";
import { formatDate } from "../../text/format";
import { labelledName } from "../../text/names";
import { Button } from "../../ui/controls/button";
import { Icon } from "../../ui/display/icon";
import { PlayerName } from "../../ui/display/player-name";
import { Rank } from "../../ui/display/rank";
import { Awaited, Empty } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { keptWithVisit } from "../../ui/navigation/visit";
import { groupsText } from "../groups/text";
import { leaderboardsText } from "./text";
import "./table.css";

interface Columns {
  measures: Measure[];
  /** All its rows are of one day. */
  undated?: boolean;
  /** Each row adds up many matches, and so has no replay. */
  summed?: boolean;
  /** It is not what its page is for, so the page does not scroll to it. */
  stays?: boolean;
}

function Row({ measures, undated, summed, entry, mine }: Columns & { entry: LeaderboardEntry; mine: boolean }) {
  const { player } = entry;
  return (
    <tr aria-current={mine}>
      <td>
        <Rank {...entry} />
      </td>
      <th scope="row">
        <PlayerName player={player} link picture /> {mine && <span class="tag">{text.leaderboard.you}</span>}
        {entry.provisional && <small class="standings-provisional muted">{leaderboardsText.provisional}</small>}
      </th>
      {measures.map((measure, index) => (
        <td key={measure.id} class={index === 0 ? "number figure" : "number muted"}>
          {showMeasure(measure, entry.measures)}
        </td>
      ))}
      {!undated && !summed && <td class="number muted date">{formatDate(entry.finished_at)}</td>}
      {!summed && (
        <td class="standings-replay">
          {entry.match && (
            <a
              href={paths.replay(entry.match)}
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

function Table({ standings: { top, around, me }, ...columns }: Columns & { standings: Standings }) {
  const table = useRef<HTMLTableElement>(null);
  // One's own row sticks to the screen's edge, so this scrolls only if the whole table is below that. Back keeps its
  // own place, and the daily page begins with the day's challenges.
  useEffect(() => {
    if (columns.stays || keptWithVisit("scroll") || location.pathname === paths.daily) return;
    const row = table.current?.querySelector("[aria-current=true]");
    const hiddenPart = (row?.getBoundingClientRect().bottom ?? 0) - innerHeight;
    if (hiddenPart > 0) scrollBy(0, hiddenPart);
  }, [me?.player.id]);
  const rows = (entries: LeaderboardEntry[]) =>
    entries.map((entry) => (
      <Row key={entry.player.id} {...columns} entry={entry} mine={entry.player.id === me?.player.id} />
    ));
  return (
    <table ref={table} class="standings" aria-labelledby="leaderboard-title">
      <thead>
        <tr>
          <th scope="col">{text.leaderboard.rank}</th>
          <th scope="col">{text.leaderboard.player}</th>
          {columns.measures.map(({ id, label }) => (
            <th key={id} scope="col" class="number">
              {label}
            </th>
          ))}
          {!columns.undated && !columns.summed && (
            <th scope="col" class="number date">
              {text.leaderboard.date}
            </th>
          )}
          {!columns.summed && (
            <th scope="col" class="standings-replay" aria-label={leaderboardsText.replay}>
              <span>{leaderboardsText.replay}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>{rows(top)}</tbody>
      {around.length > 0 && <tbody>{rows(around)}</tbody>}
    </table>
  );
}

interface Props extends Columns {
  loaded: LoadedStandings;
  whenEmpty?: ComponentChildren;
}

/** Any leaderboard. The page's element with the id `leaderboard-title` names it. */
export function StandingsTable({ loaded, whenEmpty, ...columns }: Props) {
  return (
    <Awaited loaded={loaded}>
      {(standings) =>
        standings.top.length === 0 ? (
          (whenEmpty ?? <Empty icon="cup" title={text.leaderboard.empty} hint={text.leaderboard.emptyHint} />)
        ) : (
          <>
            <Table {...columns} standings={standings} />
            {standings.me?.unlisted && <p class="muted">{groupsText.unlistedNote}</p>}
            {standings.leftOut && standings.me?.player.guest && (
              <p class="muted">
                {text.leaderboard.guestNote} <a href={paths.account}>{text.account.create}</a>
              </p>
            )}
            {standings.more && <Button label={text.leaderboard.more} onClick={loaded.showMore} />}
          </>
        )
      }
    </Awaited>
  );
}
