import { useRef } from "preact/hooks";
import type { Sketch } from "./sketch";

const mostSteps = 500;

/** The part of a sketch that undo takes back. */
type Board = Pick<Sketch, "rows" | "rule">;

export interface History {
  edit(change: Partial<Sketch>): void;
  /** Each is absent if there is nothing to do. */
  undo?(): void;
  redo?(): void;
}

export const keyOf = ({ rows, rule }: Board): string => [rule, ...rows].join("|");

/** A board that comes from elsewhere, such as another draft or another tab, starts with no past. */
export function useHistory(sketch: Sketch, save: (sketch: Sketch) => void): History {
  const steps = useRef({ past: [] as Board[], future: [] as Board[], present: "" }).current;
  const board: Board = { rows: sketch.rows, rule: sketch.rule };
  if (steps.present !== keyOf(board)) Object.assign(steps, { past: [], future: [], present: keyOf(board) });

  function show(next: Sketch): void {
    steps.present = keyOf(next);
    save(next);
  }

  function travel(from: Board[], to: Board[]): (() => void) | undefined {
    if (from.length === 0) return undefined;
    return () => {
      to.push(board);
      show({ ...sketch, ...from.pop() });
    };
  }

  return {
    edit(change) {
      const next = { ...sketch, ...change };
      if (keyOf(next) !== keyOf(board))
        Object.assign(steps, { past: [...steps.past, board].slice(-mostSteps), future: [] });
      if (JSON.stringify(next) !== JSON.stringify(sketch)) show(next);
    },
    undo: travel(steps.past, steps.future),
    redo: travel(steps.future, steps.past),
  };
}
