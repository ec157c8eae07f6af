import type { Action, Setup, State } from "../../protocol/games/snake";
import { text } from "../../text";
import { Gauge } from "../../ui/gauge";
import type { GameView } from "../game";
import { score } from "../measures";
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
  keyHelp: [
    { does: snakeText.steer, keys: ["arrows", "WASD"] },
    { does: snakeText.boost, keys: [text.keys.space] },
    { does: snakeText.pause, keys: ["P"] },
  ],
  touchHelp: snakeText.touchHelp,
};
