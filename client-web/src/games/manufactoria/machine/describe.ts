import type { Cell, Colour, Part, Tape } from "../../../protocol/games/manufactoria";
import { words } from "../text";
import { type Area, type Floor, sameCell } from "./cells";
import { type Machine, partAt, writePart } from "./machine";
import { lanesOf, sidesOf } from "./parts";

const { board, colours, said } = words;

export function describePart(part: Part): string {
  const lanes = lanesOf(part).map(({ heading, writes }) => {
    const way = board.headings[heading] ?? "";
    return writes && part.letter === "i" ? board.writingLane(way, colours[writes]) : way;
  });
  const sides = sidesOf(part).map(({ heading, reads }) => {
    const way = board.headings[heading] ?? "";
    return reads ? board.side(colours[reads], way) : board.otherwise(way);
  });
  return board.part(words.parts[part.letter], [...lanes, ...sides]);
}

export function describeCell(machine: Machine, floor: Floor, cell: Cell): string {
  const part = partAt(machine, cell);
  const bare = sameCell(cell, floor.entry) ? board.entry : sameCell(cell, floor.exit) ? board.exit : board.floor;
  return board.cell(cell.x - floor.x + 1, cell.y - floor.y + 1, part ? describePart(part) : bare);
}

/** A listener can hold only the front of a long tape in mind. */
const mostSpoken = 12;

export function describeTape({ symbols, length }: Tape): string {
  const front = ([...symbols.slice(0, mostSpoken)] as Colour[]).map((colour) => colours[colour]);
  return said.tape(front, length - front.length);
}

export const describeArea = (floor: Floor, { x, y, width, height }: Area) =>
  said.selected(width, height, x - floor.x + 1, y - floor.y + 1);

export function describeChange(before: Machine, after: Machine, floor: Floor): string {
  const codeAt = (machine: Machine, cell: Cell) => {
    const part = partAt(machine, cell);
    return part && writePart(part);
  };
  const changed = [...new Map([...before, ...after]).values()].filter(
    (cell) => codeAt(before, cell) !== codeAt(after, cell),
  );
  const [first] = changed;
  return first && changed.length === 1 ? describeCell(after, floor, first) : said.changed(changed.length);
}
