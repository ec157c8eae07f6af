import { en } from "./en";
import { translated } from "./language";

/** What many pages say. A game, and a page that loads on demand, has a catalogue in its own folder. */
export const text = translated("site", en);
