import type { MatchStatus } from "../../net/match";
import type { MatchLink } from "../../net/match-link";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { Failure, Notice } from "../../ui/display/states";

/** Says why the match cannot be played or followed just now, if that is so. */
export function MatchNotice({ status, link }: { status: MatchStatus; link: MatchLink }) {
  const { problem, connection, late, match, result } = status;
  if (connection === "offline" || late) return <Notice message={text.match.offline} />;
  if (problem === "not_host" || problem === "too_few_players" || problem === "job_failed") {
    return <Notice message={text.problems[problem]} />;
  }
  if (problem !== "seat_taken") return problem ? <Failure problem={problem} /> : null;
  if (!match || result) return null;
  return (
    <Notice message={text.problems.seat_taken}>
      <Button label={text.match.playHere} onClick={() => link.ask({ type: "join", match: match.id })} />
    </Notice>
  );
}
