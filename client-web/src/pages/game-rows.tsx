import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { findGame } from "../games/registry";

interface Props<Item> {
  items: Item[];
  /** Shown in place of an empty list. */
  whenNone?: ComponentChildren;
  children(item: Item, game: Game): ComponentChildren;
}

/** A list with a `GameRow` for each item whose game this page knows. */
export function GameRows<Item extends { game: string }>({ items, whenNone, children: row }: Props<Item>) {
  if (items.length === 0) return whenNone;
  return (
    <ul class="game-rows">
      {items.map((item) => {
        const game = findGame(item.game);
        return game && row(item, game);
      })}
    </ul>
  );
}
