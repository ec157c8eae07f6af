import type { Match } from "../../net/match";
import type { Action, Move, Peg, Pegs, Setup, State } from "../../protocol/games/hanoi";

export type HanoiMatch = Match<Setup, State, Action>;

export const allPegs: Peg[] = [0, 1, 2];
export const goalPeg = 2;

export const topOf = (pegs: Pegs, peg: Peg): number | undefined => pegs[peg]?.at(-1);

export function isLegal(pegs: Pegs, { from, to }: Move): boolean {
  const none = Number.POSITIVE_INFINITY;
  return (topOf(pegs, from) ?? none) < (topOf(pegs, to) ?? none);
}

export function after(start: Pegs, moves: Move[]): Pegs {
  const pegs = start.map((discs) => [...discs]);
  for (const { from, to } of moves) pegs[to]?.push(...(pegs[from]?.splice(-1) ?? []));
  return pegs;
}

export interface Position {
  pegs: Pegs;
  moves: number;
  /** False while the server may be moving discs that the page cannot foresee, as for an undo or autoplay. */
  certain: boolean;
}

/** The position once the server has our moves, so that play never waits for it. */
export function predict({ state, pending }: HanoiMatch): Position {
  let { pegs, moves } = state;
  if (state.over) return { pegs, moves, certain: true };
  if (state.puzzle.autoplay) return { pegs, moves, certain: false };
  for (const { action } of pending) {
    if (action.kind === "hint" || action.kind === "speed") continue;
    if (action.kind !== "move") return { pegs, moves, certain: false };
    const solved = pegs.every((discs, peg) => peg === goalPeg || discs.length === 0);
    if (solved || !isLegal(pegs, action)) continue;
    pegs = after(pegs, [action]);
    moves++;
  }
  return { pegs, moves, certain: true };
}
