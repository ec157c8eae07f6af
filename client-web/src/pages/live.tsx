import type { Game } from "../games/game";
import { headline } from "../games/measures";
import { useMatchTitle } from "../games/variants";
import { useTopic } from "../net/topic";
import type { LiveMatch, LiveMatchesBody } from "../protocol/http";
import { text } from "../text";
import { figureOf, GameRow } from "../ui/display/game-row";
import { PlayerName } from "../ui/display/player-name";
import { Awaited, Empty } from "../ui/display/states";
import { paths } from "../ui/navigation/router";
import { GameRows } from "./game-rows";

/** Looking starts the house bots, so a hidden tab does not. */
export const useLiveMatches = (query = "") => useTopic<LiveMatchesBody>(`/matches${query}`);

/** A solo match's result so far. An unsolved puzzle has none. */
export const liveFigure = (game: Game, { measures: [first = {}, ...others] }: LiveMatch): string | undefined =>
  others.length === 0 && game.measures[0].id in first ? headline(game, first) : undefined;

/** People, then players' bots, then house bots, as the server lists them. */
export const precedence = ({ people, players }: LiveMatch): number =>
  people > 0 ? 0 : players.every(({ house }) => house) ? 2 : 1;

export function LivePlayers({ match: { players, taken = players.length } }: { match: LiveMatch }) {
  const named = players.find(({ bot }) => !bot) ?? players[0];
  return (
    <>
      {named && <PlayerName player={named} />} {taken > 1 && text.live.others(taken - 1)}
    </>
  );
}

function LiveRow({ game, match }: { game: Game; match: LiveMatch }) {
  const title = useMatchTitle(game, match.variant);
  const audience = match.spectators > 0 ? ` · ${text.match.spectators(match.spectators)}` : "";
  return (
    <GameRow
      game={game}
      href={paths.watch(match.id)}
      title={<LivePlayers match={match} />}
      detail={title + audience}
      figure={match.measures.length === 1 ? figureOf(game.measures[0], match.measures[0]) : undefined}
    />
  );
}

export function LiveList({ limit }: { limit: number }) {
  return (
    <Awaited loaded={useLiveMatches(`?limit=${limit}`)}>
      {({ matches }) => (
        <GameRows items={matches} whenNone={<Empty icon="eye" title={text.live.empty} hint={text.live.emptyHint} />}>
          {(match, game) => <LiveRow key={match.id} game={game} match={match} />}
        </GameRows>
      )}
    </Awaited>
  );
}
