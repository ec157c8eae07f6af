import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Measure } from "../../games/game";
import type { LoadedStandings, Standings } from "../../net/leaderboard";
import type { LeaderboardEntry } from "../../protocol/http";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { Rank } from "../../ui/display/rank";
import { Awaited, Empty } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { keptWithVisit } from "../../ui/navigation/visit";
import { groupsText } from "../groups/text";
import { StandingsHead, StandingsRow } from "./rows";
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

function Table({
  standings: { top, around, me },
  measures,
  undated,
  summed,
  stays,
}: Columns & { standings: Standings }) {
  const table = useRef<HTMLTableElement>(null);
  // One's own row sticks to the screen's edge, so this scrolls only if the whole table is below that. Back keeps its
  // own place, and the daily page begins with the day's challenges.
  useEffect(() => {
    if (stays || keptWithVisit("scroll") || location.pathname === paths.daily) return;
    const row = table.current?.querySelector("[aria-current=true]");
    const hiddenPart = (row?.getBoundingClientRect().bottom ?? 0) - innerHeight;
    if (hiddenPart > 0) scrollBy(0, hiddenPart);
  }, [me?.player.id]);
  const columns = { measures, dates: !undated && !summed, replays: !summed };
  const rows = (entries: LeaderboardEntry[]) =>
    entries.map((entry) => (
      <StandingsRow
        key={entry.player.id}
        {...columns}
        rank={<Rank {...entry} />}
        entry={entry}
        mine={entry.player.id === me?.player.id}
      />
    ));
  return (
    <table ref={table} class="standings" aria-labelledby="leaderboard-title">
      <StandingsHead {...columns} />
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
