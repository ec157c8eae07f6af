import { translated } from "../../../text/language";
import { beltsAndBranches } from "./chapters/belts-and-branches";
import { counting } from "./chapters/counting";
import { numbers } from "./chapters/numbers";
import { pairs } from "./chapters/pairs";
import { words } from "./chapters/words";
import { writing } from "./chapters/writing";

export interface LevelText {
  name: string;
  about: string;
  /** What is new in this level. */
  lesson?: string;
  /** From a nudge to nearly the answer. */
  hints: string[];
}

export interface Chapter {
  name: string;
  about: string;
  levels: Record<string, LevelText>;
}

export const chapters = translated("manufactoriaChapters", [
  beltsAndBranches,
  writing,
  numbers,
  counting,
  words,
  pairs,
]);
