import type { Match } from "../../net/match";
import type { Action, Cell, LastMove, Setup, State } from "../../protocol/games/2048";
import { certainMoves } from "../puzzle/predict";
import { slide } from "./slide";

export type Match2048 = Match<Setup, State, Action>;

/** It has no new tile until the server has drawn one. */
export type ShownMove = Omit<LastMove, "added"> & { added?: Cell };
export type ShownState = Omit<State, "last"> & { last?: ShownMove };

/** The tiles after our next move. The one after that depends on the new tile, so it waits for the server's answer. */
export function predict(match: Match2048): ShownState {
  const { state } = match;
  for (const to of certainMoves(match)) {
    const slid = slide(state.cells, to);
    if (!slid) continue;
    const puzzle = { ...state.puzzle, changes: state.puzzle.changes + 1, played: [to], undone: undefined };
    return { ...state, cells: slid.cells, last: { to, slides: slid.slides }, puzzle };
  }
  return state;
}

/** The one move between two boards. In a race, the frame does not spell it out for other players' boards. */
export function moveBetween(before: ShownState, { cells, puzzle }: ShownState): ShownMove | undefined {
  const to = puzzle.changes === before.puzzle.changes + 1 ? puzzle.played?.[0] : undefined;
  const slid = to && slide(before.cells, to);
  if (!to || !slid) return undefined;
  const without = slid.cells.flat();
  const added = cells.flat().findIndex((value, index) => value !== without[index]);
  return { to, slides: slid.slides, added: [Math.floor(added / cells.length), added % cells.length] };
}
