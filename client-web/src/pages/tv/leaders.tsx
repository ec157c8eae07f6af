import type { Game } from "../../games/game";
import { headline } from "../../games/measures";
import { useMatchTitle } from "../../games/variants";
import { type Period, periods } from "../../net/api";
import { useStandings } from "../../net/leaderboard";
import type { Player } from "../../protocol/common";
import { text } from "../../text";
import { Tabs } from "../../ui/controls/tabs";
import { PlayerName } from "../../ui/display/player-name";
import { Rank } from "../../ui/display/rank";
import { paths } from "../../ui/navigation/router";

const mostRows = 10;

interface Place {
  player: Player;
  rank: number;
  figure: string;
  out?: boolean;
}

export function Places({ places }: { places: Place[] }) {
  return (
    <ul>
      {places.slice(0, mostRows).map(({ player, rank, figure, out }) => (
        <li key={player.id} data-out={out}>
          <Rank rank={rank} />
          <PlayerName player={player} picture brief />
          <strong>{figure}</strong>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  game: Game;
  variant: string;
  period: Period;
}

function Entries({ game, variant, period }: Props) {
  const entries = useStandings(game.id, variant, { period }).value?.top.filter(({ player }) => !player.guest);
  if (entries?.length === 0) return <p class="muted">{text.leaderboard.emptyHint}</p>;
  return <Places places={(entries ?? []).map((entry) => ({ ...entry, figure: headline(game, entry.measures) }))} />;
}

export function Leaders({ game, variant, period }: Props) {
  const tabs = periods.map((id) => ({
    name: text.leaderboard.periods[id],
    href: paths.tv(id),
    current: id === period,
  }));
  return (
    <section class="tv-leaders" aria-label={text.result.leaderboard}>
      <div class="tv-leaders-head">
        <p>{useMatchTitle(game, variant)}</p>
        <Tabs label={text.leaderboard.period} tabs={tabs} />
      </div>
      <Entries key={`${game.id} ${variant} ${period}`} game={game} variant={variant} period={period} />
    </section>
  );
}
