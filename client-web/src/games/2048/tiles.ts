import type { Cell, LastMove, State } from "../../protocol/games/2048";

export interface Tile {
  value: number;
  at: Cell;
  from: Cell;
  motion: "slide" | "merge" | "appear";
}

const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export const valueAt = ({ cells }: State, [row, column]: Cell): number => cells[row]?.[column] ?? 0;

export function mergedCells({ slides }: LastMove): Cell[] {
  const ends = slides.map(({ to }) => to);
  return ends.filter((cell, index) => ends.slice(0, index).some((earlier) => same(earlier, cell)));
}

/** The whole board, appearing at once. */
export function restingTiles({ cells }: State): Tile[] {
  return cells
    .flatMap((values, row) =>
      values.map((value, column): Tile => ({ value, at: [row, column], from: [row, column], motion: "appear" })),
    )
    .filter(({ value }) => value > 0);
}

/** The board as the last move made it, bottom first: a merged tile covers the two that slid into it. */
export function movingTiles(state: State, last: LastMove): Tile[] {
  const arriving = (at: Cell, motion: Tile["motion"]): Tile => ({ value: valueAt(state, at), at, from: at, motion });
  return [
    ...last.slides.map(({ value, from, to }): Tile => ({ value, from, at: to, motion: "slide" })),
    ...mergedCells(last).map((cell) => arriving(cell, "merge")),
    arriving(last.added, "appear"),
  ];
}
