import type { Game } from "../game";
import { text2048 } from "./text";

/** The others are named by their size. */
export const namedVariants: Game["variants"] = [
  { id: "classic", ...text2048.classic },
  { id: "crowded", ...text2048.crowded },
];
