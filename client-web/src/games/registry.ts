import { withRestOfSite } from "../ui/navigation/rest-of-site";
import { game2048 } from "./2048";
import type { Game } from "./game";
import { hanoi } from "./hanoi";
import { manufactoria } from "./manufactoria";
import { snake } from "./snake";
import { sokoban } from "./sokoban";

/** For a game whose translation and styles are not in the first download. early-modules.mjs lists these too. */
function withLongText(game: Game): Game {
  const { loadView, loadLevels } = game;
  game.loadView = () => withRestOfSite(loadView);
  game.loadLevels = loadLevels && (() => withRestOfSite(loadLevels));
  return game;
}

/** In the order of the home page. */
export const games: [Game, ...Game[]] = [snake, game2048, hanoi, withLongText(sokoban), withLongText(manufactoria)];

export const findGame = (id: string | undefined): Game | undefined => games.find((game) => game.id === id);
