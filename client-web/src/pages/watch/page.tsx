import { MatchPage } from "../match/page";
import { AfterWarning } from "../shown/warning";

export function WatchPage({ id }: { id: string }) {
  return (
    <AfterWarning match={id} way="watch">
      <MatchPage request={{ type: "watch", match: id }} />
    </AfterWarning>
  );
}
