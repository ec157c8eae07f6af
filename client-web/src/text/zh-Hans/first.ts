// Simplified Chinese, written by a language model.
import type { serverText } from "../from-server";
import { game2048, hanoi, manufactoriaBrief, puzzle, snake, sokobanBrief } from "./games";
import * as pages from "./pages";
import { site } from "./site";
import { sokobanLevels } from "./sokoban-levels";

const server: typeof serverText = {
  levels: sokobanLevels,
  names: { "Guest {}": "游客 {1}", "Deleted player": "已注销的玩家" },
  untranslated: (problem, message) => `${problem}（${message}）`,
};

export const catalogues = {
  site,
  ...pages,
  snake,
  2048: game2048,
  hanoi,
  puzzle,
  sokobanBrief,
  manufactoriaBrief,
  server,
};
