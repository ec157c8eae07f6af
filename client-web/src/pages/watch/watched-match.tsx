import type { ComponentChildren } from "preact";
import type { MatchStatus } from "../../net/match";
import type { ResultMessage } from "../../protocol/server";
import { watchOnly } from "../../state/watch-only";
import { MatchPage } from "../match/page";
import { ReactionBar } from "../reactions/bar";
import { AfterWarning } from "../shown/warning";
import { RunLayout } from "./run-layout";

interface Props {
  id: string;
  /** Shown above the reactions. */
  note?: ComponentChildren;
  /** Takes their place once the match is over. */
  afterwards(result: ResultMessage): ComponentChildren;
}

/** A match as a spectator sees it. */
export function WatchedMatch({ id, note, afterwards }: Props) {
  const extras = (status: MatchStatus) =>
    status.result ? (
      afterwards(status.result)
    ) : (
      <>
        {note}
        {status.match?.seat === null && !watchOnly && <ReactionBar match={id} status={status} />}
      </>
    );
  return (
    <AfterWarning match={id} way="watch">
      <MatchPage request={{ type: "watch", match: id }} RunLayout={RunLayout} extras={extras} />
    </AfterWarning>
  );
}
