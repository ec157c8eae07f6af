import { useMemo } from "preact/hooks";
import { useHeld } from "./held";
import type { Live } from "./live";
import { headlineOf } from "./podium";
import { tournamentText } from "./text";

const rankEveryMs = 15_000;

/** All that a screen reader is told unasked: the phase, the winner, and now and then the player's own rank. */
export function News({ live: { tournament, entries, own } }: { live: Live }) {
  const rank = useHeld(own?.rank, rankEveryMs);
  // A newcomer alone is no news.
  const standing = useMemo(() => rank && tournamentText.own.rankIs(rank, tournament.entrants), [rank]);
  return (
    <div class="visually-hidden">
      <p aria-live="polite">
        {tournament.final && entries ? headlineOf(entries) : tournamentText.phases[tournament.phase]}
      </p>
      <p aria-live="polite">{standing}</p>
    </div>
  );
}
