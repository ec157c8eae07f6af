import { game2048 } from "./2048";
import type { Game, Variant } from "./game";
import { hanoi } from "./hanoi";
import { manufactoria } from "./manufactoria";
import { snake } from "./snake";
import { sokoban } from "./sokoban";

/** In the order of the home page. */
export const games: [Game, ...Game[]] = [snake, game2048, hanoi, sokoban, manufactoria];

export const findGame = (id: string | undefined): Game | undefined => games.find((game) => game.id === id);

export const findVariant = (game: Game, id: string | undefined): Variant | undefined =>
  game.variants.find((variant) => variant.id === id);
