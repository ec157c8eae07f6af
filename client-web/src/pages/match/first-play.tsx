import type { ComponentChildren } from "preact";
import type { Game } from "../../games/game";
import { knownGames, markKnown } from "../../games/settings";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { useStore } from "../../state/store";
import { PendingPage } from "../../ui/display/states";
import { Introduction } from "./guide";

/** Somebody with a result has played before, if on another device. */
async function prepare(game: Game) {
  const [view, { me }] = await Promise.all([
    game.loadView(),
    api.leaderboard(game.id, game.variants[0].id, { limit: 1 }),
  ]);
  if (me) markKnown(game.id);
  return "Page" in view ? undefined : view;
}

function Newcomer({ game }: { game: Game }) {
  const { value: view, problem } = useLoad(() => prepare(game), []);
  if (view) return <Introduction game={game} view={view} />;
  return <PendingPage problem={problem} />;
}

/** Holds a new match back until the player knows the game, if that is one that runs by itself. */
export function FirstPlay({ game, children }: { game?: Game; children: ComponentChildren }) {
  const known = useStore(knownGames);
  return game?.runsByItself && !known.includes(game.id) ? <Newcomer game={game} /> : children;
}
