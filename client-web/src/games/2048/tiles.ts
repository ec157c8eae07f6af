import type { Cell, LastMove, State } from "../../protocol/games/2048";

export interface Tile {
  value: number;
  at: Cell;
  from: Cell;
  motion: "slide" | "merge" | "appear" | "vanish" | "none";
}

const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export const valueAt = ({ cells }: State, [row, column]: Cell): number => cells[row]?.[column] ?? 0;

export function mergedCells({ slides }: LastMove): Cell[] {
  const ends = slides.map(({ to }) => to);
  return ends.filter((cell, index) => ends.slice(0, index).some((earlier) => same(earlier, cell)));
}

export function restingTiles({ cells }: State, motion: "appear" | "none"): Tile[] {
  return cells
    .flatMap((values, row) =>
      values.map((value, column): Tile => ({ value, at: [row, column], from: [row, column], motion })),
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

/** The move that made `before`, run backwards: its new tile goes, and the rest slide home. */
export function returningTiles(before: State, { slides, added }: LastMove): Tile[] {
  return [
    { value: valueAt(before, added), at: added, from: added, motion: "vanish" },
    ...slides.map(({ value, from, to }): Tile => ({ value, from: to, at: from, motion: "slide" })),
  ];
}
