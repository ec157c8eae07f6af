// Simplified Chinese, written by a language model.
import type { serverText } from "../from-server";
import { game2048, hanoi, puzzle, snake } from "./games";
import { manufactoria, manufactoriaBrief } from "./manufactoria";
import { manufactoriaChapters } from "./manufactoria-levels";
import * as pages from "./pages";
import { serverMessages, xmlFaults } from "./server-messages";
import { site } from "./site";
import { sokoban, sokobanBrief } from "./sokoban";
import { sokobanLevels } from "./sokoban-levels";

const server: typeof serverText = {
  messages: { ...serverMessages, ...xmlFaults },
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
  sokoban,
  sokobanBrief,
  manufactoria,
  manufactoriaBrief,
  manufactoriaChapters,
  server,
};
