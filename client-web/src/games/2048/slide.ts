import type { Direction } from "../../protocol/common";
import type { Cell, Slide, State } from "../../protocol/games/2048";

type Cells = State["cells"];

/** A cell of one row or column, counted from the side that the tiles slide to. */
function cellOf(size: number, to: Direction, line: number, depth: number): Cell {
  const along = to === "up" || to === "left" ? depth : size - 1 - depth;
  return to === "up" || to === "down" ? [along, line] : [line, along];
}

/** Slides and merges as the server does, and adds no tile. Undefined for a blocked move. */
export function slide(before: Cells, to: Direction): { cells: Cells; slides: Slide[] } | undefined {
  const size = before.length;
  const cells = before.map((values) => values.map(() => 0));
  const slides: Slide[] = [];
  for (let line = 0; line < size; line++) {
    let filled = 0;
    let mayMerge = 0;
    for (let depth = 0; depth < size; depth++) {
      const from = cellOf(size, to, line, depth);
      const value = before[from[0]]?.[from[1]];
      if (!value) continue;
      const merges = value === mayMerge;
      if (!merges) filled++;
      mayMerge = merges ? 0 : value;
      const target = cellOf(size, to, line, filled - 1);
      cells[target[0]]?.splice(target[1], 1, merges ? 2 * value : value);
      slides.push({ from, to: target, value });
    }
  }
  return String(cells) === String(before) ? undefined : { cells, slides };
}
