// A test play is no match, so that it leaves nothing on the server. Its steps are those that a match draws ahead.
import type { Direction } from "../../../protocol/common";
import type { Move, State } from "../../../protocol/games/sokoban";
import { directions } from "../../arrow-buttons";
import { type Ground, headingOf, isPush } from "../level";
import { step } from "../predict";
import { cropped, type Sketch } from "./sketch";
import { spread, surveyOf, wayTo } from "./survey";

export const groundToPlay = ({ rows, rule }: Sketch): Ground => surveyOf(cropped(rows), rule).ground;

export function startOf(ground: Ground): State {
  const flags = {
    ranked: false,
    can_undo: false,
    can_redo: false,
    can_restart: false,
    thinking: false,
    autoplay: false,
  };
  const puzzle = { ...flags, speed: 1, changes: 0 };
  return { ...ground.start(), frozen: [], moves: 0, pushes: 0, solved: false, over: false, puzzle };
}

/** Goes as far as it can, as one change. The state is the same if the first step is blocked. */
export function after(ground: Ground, before: State, way: Direction[]): State {
  const played: Move[] = [];
  let state = before;
  for (const to of way) {
    const next = state.solved ? state : step(ground, state, to);
    const [move] = next.puzzle.played ?? [];
    if (next === state || !move) break;
    played.push(move);
    const pushes = state.pushes + Number(isPush(move));
    state = { ...next, moves: state.moves + 1, pushes, solved: pushes > 0 && next.boxes.every(ground.isGoal) };
  }
  return state === before ? before : { ...state, puzzle: { ...state.puzzle, played } };
}

/** The shortest walk to a square, or the one step into a box that is beside the player. */
export function wayToSquare(ground: Ground, { player, boxes }: State, square: number): Direction[] {
  const between = (from: number, next: number) => directions.filter((to) => ground.beside(from, to) === next);
  if (boxes.includes(square)) return between(player, square);
  const isFree = (next: number) => ground.isFloor(next) && !boxes.includes(next);
  const way = wayTo(
    square,
    spread([player], (from) => directions.map((to) => ground.beside(from, to)).filter(isFree)),
  );
  return way.flatMap((next, index) => between(way[index - 1] ?? player, next));
}

/** The end of the sketch's solution, if that still wins. */
export function winOf(sketch: Sketch): State | undefined {
  if (!sketch.solution) return undefined;
  const ground = groundToPlay(sketch);
  const end = after(ground, startOf(ground), ([...sketch.solution] as Move[]).map(headingOf));
  return end.solved ? end : undefined;
}
