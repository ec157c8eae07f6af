import type { Action, Setup, State } from "../../protocol/games/snake";
import type { Sound } from "../../sound/cues";
import type { GameView, Run } from "../game";
import { arena } from "./arena";
import { Board } from "./board";
import { Controls } from "./controls";
import { Gauges } from "./gauges";
import { rankedLostLines, rankedPauses } from "./pause-cover";
import { isPaused, mealPoints, normalSpeed, ownSnake, type SnakeMatch } from "./predict";
import { snakeText } from "./text";
import "./snake.css";

function sound(before: SnakeMatch, match: SnakeMatch): Sound | undefined {
  const [was, is] = [before, match].map(ownSnake);
  if (!was || !is) return undefined;
  if (was.alive && !is.alive) return { cue: "lose" };
  if (is.score <= was.score) return undefined;
  const raise = (is.speed ?? normalSpeed) - normalSpeed;
  if (is.speed !== was.speed) return { cue: "win", raise };
  const doubled = match.setup.mode === "sprint" && is.score - was.score > mealPoints;
  return { cue: "gain", raise: doubled ? 7 : raise };
}

const run = ({ state: { snakes, ticks_moved = 0, pauses = 0, lost_lines = 0, ticks_left } }: SnakeMatch): Run => ({
  score: snakes[0]?.score ?? 0,
  elapsed: ticks_moved,
  ranked: pauses <= rankedPauses && lost_lines <= rankedLostLines,
  countsDown: ticks_left !== undefined,
});

export const view: GameView<Setup, State, Action> = {
  Board,
  Controls,
  Gauges,
  ending: ({ ending }) => ending && snakeText.endings[ending],
  won: ({ ending }) => ending === "full" || ending === "time",
  sound,
  run,
  hold: (match, seat) => isPaused(match) || seat.send({ kind: "pause", on: true }, match.clock.stamp()),
  arena,
  explainTime: snakeText.explainTime,
  guide: snakeText.guide,
  variantGuide: ({ mode }) => mode && snakeText[mode].about,
  keyHelp: [...arena.keyHelp, { does: snakeText.pause, keys: ["P"] }],
  touchHelp: snakeText.touchHelp,
};
