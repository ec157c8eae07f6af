import type { TournamentEntry } from "../../protocol/http";
import { formatNames, formatNumber } from "../../text/format";
import { Avatar } from "../../ui/display/avatar";
import { labelledNames, PlayerName } from "../../ui/display/player-name";
import { figureOf } from "./figures";
import type { Live } from "./live";
import { tournamentText } from "./text";
import "./podium.css";

const words = tournamentText.standings;
const steps = 3;

export function headlineOf(entries: TournamentEntry[], namesOf = labelledNames): string {
  const winners = entries.filter(({ rank }) => rank === 1).map(({ player }) => player);
  if (winners.length === 0) return words.noResult;
  return winners.length > steps ? words.tie : words.wins(namesOf(winners), winners.length);
}

/** The first three of the final standings, each on a step as high as their rank. */
export function Podium({ live: { game, tournament, entries = [] } }: { live: Live }) {
  const placed = entries.filter(({ rank }) => rank !== null).slice(0, steps);
  return (
    <section class="tournament-podium" aria-label={words.podium}>
      {/* The steps mark the guests. */}
      <h2>{headlineOf(entries, formatNames)}</h2>
      <ul>
        {placed.map((entry) => (
          <li key={entry.player.id} data-rank={entry.rank}>
            <Avatar player={entry.player} />
            <PlayerName player={entry.player} brief />
            <p class="tournament-step">
              <strong>{formatNumber(entry.rank ?? 0)}</strong> {figureOf(game, tournament, entry)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
