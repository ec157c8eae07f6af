import type { Cell } from "../../protocol/games/2048";
import type { ShownMove, ShownState } from "./predict";

export interface Tile {
  value: number;
  at: Cell;
  from: Cell;
  motion: "slide" | "merge" | "appear" | "vanish" | "none";
}

const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export const valueAt = ({ cells }: ShownState, [row, column]: Cell): number => cells[row]?.[column] ?? 0;

export function mergedCells({ slides }: ShownMove): Cell[] {
  const ends = slides.map(({ to }) => to);
  return ends.filter((cell, index) => ends.slice(0, index).some((earlier) => same(earlier, cell)));
}

export function restingTiles({ cells }: ShownState, motion: "appear" | "none"): Tile[] {
  return cells
    .flatMap((values, row) =>
      values.map((value, column): Tile => ({ value, at: [row, column], from: [row, column], motion })),
    )
    .filter(({ value }) => value > 0);
}

/**
 * The board as the last move made it, bottom first: a merged tile covers the two that slid into it. The new tile is
 * last, so that the others go on undisturbed when it comes later than they.
 */
export function movingTiles(state: ShownState, last: ShownMove): Tile[] {
  const arriving = (at: Cell, motion: Tile["motion"]): Tile => ({ value: valueAt(state, at), at, from: at, motion });
  return [
    ...last.slides.map(({ value, from, to }): Tile => ({ value, from, at: to, motion: "slide" })),
    ...mergedCells(last).map((cell) => arriving(cell, "merge")),
    ...(last.added ? [arriving(last.added, "appear")] : []),
  ];
}

/** The move that made `before`, run backwards: its new tile goes, and the rest slide home. */
export function returningTiles(before: ShownState, { slides, added }: ShownMove): Tile[] {
  const leaving = (at: Cell): Tile => ({ value: valueAt(before, at), at, from: at, motion: "vanish" });
  return [
    ...(added ? [leaving(added)] : []),
    ...slides.map(({ value, from, to }): Tile => ({ value, from: to, at: from, motion: "slide" })),
  ];
}
