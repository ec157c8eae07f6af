// The lists that the page of 0.1.0 kept in the browser, and what is offered from them.
import { Store } from "./store";

export const listKeys = {
  files: "sokoban.brought",
  levels: "manufactoria.ownLevels",
  unfinished: "manufactoria.unfinishedLevel",
};

/** A file or level of which the server cannot tell whether it is this player's. */
export interface Offer {
  player: string;
  game: string;
  id: string;
  title(): Promise<string | undefined>;
  /** False if the player has no room for it. */
  accept(): Promise<boolean>;
  decline(): void;
}

export const offers = new Store<Offer[]>([]);
