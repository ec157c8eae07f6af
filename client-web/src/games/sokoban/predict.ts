import type { Direction } from "../../protocol/common";
import type { Move, State } from "../../protocol/games/sokoban";
import { certainMoves } from "../puzzle/predict";
import { type Ground, groundOf, type SokobanMatch } from "./level";

/** A blocked step gives the same state. */
export function step(ground: Ground, state: State, to: Direction): State {
  const next = (square: number) => ground.beside(square, to);
  const isFree = (square: number) => ground.isFloor(square) && !state.boxes.includes(square);
  const ahead = next(state.player);
  const locked = ground.setup.rule === "locking" && ground.isGoal(ahead);
  const pushes = state.boxes.includes(ahead) && !locked && isFree(next(ahead));
  if (!pushes && !isFree(ahead)) return state;

  const move = (pushes ? to.toUpperCase() : to).charAt(0) as Move;
  const { changes, hint } = state.puzzle;
  return {
    ...state,
    player: ahead,
    boxes: state.boxes.map((box) => (box === ahead ? next(ahead) : box)).sort((a, b) => a - b),
    frozen: state.frozen.filter((box) => box !== ahead),
    picked: undefined,
    puzzle: {
      ...state.puzzle,
      changes: changes + 1,
      played: [move],
      undone: undefined,
      hint: hint?.[0] === move ? hint.slice(1) : undefined,
    },
  };
}

/** Where the player and the boxes are once the server has our steps. The counts and the win stay the server's. */
export function predict(match: SokobanMatch): State {
  const ground = groundOf(match.setup);
  let { state } = match;
  for (const to of certainMoves(match)) {
    const before = state;
    state = step(ground, before, to);
    const pushed = state.player !== before.player && before.boxes.includes(state.player);
    if (pushed && state.boxes.every(ground.isGoal)) break;
  }
  return state;
}
