import type { Action, Setup, State } from "../../protocol/games/snake";
import { Gauge } from "../../ui/gauge";
import type { GameView } from "../game";
import { score } from "../measures";
import { arena } from "./arena";
import { Board } from "./board";
import { Controls } from "./controls";
import { snakeText } from "./text";
import "./snake.css";

export const view: GameView<Setup, State, Action> = {
  Board,
  Controls,
  Gauges: ({ match }) => (
    <Gauge label={score.label}>{score.format(match.state.snakes[match.seat ?? 0]?.score ?? 0)}</Gauge>
  ),
  ending: ({ ending }) => ending && snakeText.endings[ending],
  arena,
  keyHelp: [...arena.keyHelp, { does: snakeText.pause, keys: ["P"] }],
  touchHelp: snakeText.touchHelp,
};
