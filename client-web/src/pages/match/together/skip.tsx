import { useMemo, useState } from "preact/hooks";
import type { Match } from "../../../net/match";
import type { MatchLink } from "../../../net/match-link";
import { Button } from "../../../ui/controls/button";
import { mostSeats } from "../../../ui/navigation/router";
import { togetherText } from "./text";

/** House bots play a royale out, unless every person asks for the result. Only a few people could agree on that. */
export function Skip({ match: { players }, link }: { match: Match; link: MatchLink }) {
  const [asked, setAsked] = useState(false);
  const people = useMemo(() => players.filter(({ house }) => !house).length, [players]);
  if (people > mostSeats || people === players.length) return null;

  function skip(): void {
    setAsked(true);
    link.resign();
  }
  return (
    <Button
      quiet
      label={asked && people > 1 ? togetherText.skipping : togetherText.skip}
      aria-disabled={asked}
      onClick={skip}
    />
  );
}
