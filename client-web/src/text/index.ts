import { en } from "./en";
import { translated } from "./language";

/** Everything that the pages say. Each game's own text is in its folder. */
export const text = translated("site", en);
