import type { Action, Setup, State } from "../../protocol/games/snake";
import type { Sound } from "../../sound/cues";
import { Gauge } from "../../ui/display/gauge";
import type { GameView } from "../game";
import { score } from "../measures";
import { arena } from "./arena";
import { Board } from "./board";
import { Controls } from "./controls";
import { isPaused, type SnakeMatch } from "./predict";
import { snakeText } from "./text";
import "./snake.css";

function sound(before: SnakeMatch, match: SnakeMatch): Sound | undefined {
  const [was, is] = [before, match].map(({ state, seat }) => state.snakes[seat ?? 0]);
  if (!was || !is) return undefined;
  if (was.alive && !is.alive) return { cue: "lose" };
  return is.score > was.score ? { cue: "gain" } : undefined;
}

export const view: GameView<Setup, State, Action> = {
  Board,
  Controls,
  Gauges: ({ match }) => (
    <Gauge label={score.label}>{score.format(match.state.snakes[match.seat ?? 0]?.score ?? 0)}</Gauge>
  ),
  ending: ({ ending }) => ending && snakeText.endings[ending],
  won: ({ ending }) => ending === "full",
  sound,
  hold: (match, seat) => isPaused(match) || seat.send({ kind: "pause", on: true }, match.clock.stamp()),
  arena,
  explainTime: snakeText.explainTime,
  guide: snakeText.guide,
  keyHelp: [...arena.keyHelp, { does: snakeText.pause, keys: ["P"] }],
  touchHelp: snakeText.touchHelp,
};
