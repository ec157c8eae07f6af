import type { Direction } from "../../../protocol/common";
import type { Cell } from "../../../protocol/games/manufactoria";

/** As in share codes. One more is a quarter turn clockwise. */
export type Heading = 0 | 1 | 2 | 3;
export const [west, north, east, south] = [0, 1, 2, 3] as const;
export const headings = [west, north, east, south];
export const headingOf: Record<Direction, Heading> = { left: west, up: north, right: east, down: south };

export const turned = (heading: number, quarters: number) => ((heading + quarters) % 4) as Heading;
export const isHorizontal = (heading: Heading) => heading % 2 === 0;

export const vectorOf = (heading: Heading): Cell =>
  isHorizontal(heading) ? { x: heading - north, y: 0 } : { x: 0, y: heading - east };

export const shifted = (cell: Cell, by: Cell): Cell => ({ x: cell.x + by.x, y: cell.y + by.y });
export const offset = (from: Cell, to: Cell): Cell => ({ x: to.x - from.x, y: to.y - from.y });
export const neighbour = (cell: Cell, heading: Heading) => shifted(cell, vectorOf(heading));
export const sameCell = (one: Cell, other: Cell | undefined) => one.x === other?.x && one.y === other.y;

/** Along whichever axis they are further apart. */
export function headingTo(from: Cell, to: Cell): Heading {
  const { x, y } = offset(from, to);
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? east : west;
  return y > 0 ? south : north;
}

/** The cells after `from` up to `to`, each sharing a side with the one before. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const cells = [];
  for (let cell = from; !sameCell(cell, to); cells.push(cell)) cell = neighbour(cell, headingTo(cell, to));
  return cells;
}

/** `x` and `y` are its top left cell. */
export interface Area extends Cell {
  width: number;
  height: number;
}

export const areaBetween = (one: Cell, other: Cell): Area => ({
  x: Math.min(one.x, other.x),
  y: Math.min(one.y, other.y),
  width: Math.abs(one.x - other.x) + 1,
  height: Math.abs(one.y - other.y) + 1,
});

export const contains = (area: Area, { x, y }: Cell) =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** The nearest place for the top left corner of something of this size that keeps it inside `area`. */
export const keptInside = (area: Area, { x, y }: Cell, { width = 1, height = 1 } = {}): Cell => ({
  x: Math.max(area.x, Math.min(x, area.x + area.width - width)),
  y: Math.max(area.y, Math.min(y, area.y + area.height - height)),
});

export interface Floor extends Area {
  entry: Cell;
  exit: Cell;
}

export function floorOf(side: number): Floor {
  const centre = { x: 12, y: 7 };
  const reach = (side - 1) / 2;
  const [x, y] = [centre.x - reach, centre.y - reach];
  return { x, y, width: side, height: side, entry: { ...centre, y }, exit: { ...centre, y: centre.y + reach } };
}

export const canBuildOn = (floor: Floor, cell: Cell) =>
  contains(floor, cell) && !sameCell(cell, floor.entry) && !sameCell(cell, floor.exit);
