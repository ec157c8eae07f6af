import type { Rule } from "../../../protocol/games/sokoban";
import type { Point } from "../../geometry";

/** In XSB's usual symbols, and all of one length. It has at most one player. */
export type Rows = string[];

/** A level in the making. Its JSON is the code of a draft. */
export interface Sketch {
  title: string;
  rule: Rule;
  rows: Rows;
  /** The LURD of the last test play that won. The board may have changed since. */
  solution?: string;
}

const longestSide = 255;
/** A draft has room for this many characters, and nearly all may be squares. */
const longestCode = 32_000;
export const mostSquares = 30_000;

export const widthOf = (rows: string[]): number => Math.max(0, ...rows.map((row) => row.length));
export const symbolAt = (rows: Rows, { x, y }: Point): string | undefined => rows[y]?.[x];
export const fits = (width: number, height: number): boolean =>
  Math.min(width, height) >= 1 && Math.max(width, height) <= longestSide && width * height <= mostSquares;

/** The part of `rows` that starts at `corner`, with floor where they have nothing. */
export function framed(rows: string[], width: number, height: number, corner: Point = { x: 0, y: 0 }): Rows {
  const margin = " ".repeat(Math.max(0, -corner.x));
  const from = Math.max(0, corner.x);
  return Array.from({ length: height }, (_, y) =>
    (margin + (rows[y + corner.y] ?? "")).slice(from, from + width).padEnd(width),
  );
}

/** With a square to spare on each side, if there is room. */
export function withMargin(rows: string[]): Rows {
  const [width, height] = [widthOf(rows), rows.length];
  if (!fits(width + 2, height + 2)) return framed(rows, width, height);
  return framed(rows, width + 2, height + 2, { x: -1, y: -1 });
}

/** The smallest frame around all that is drawn. */
export function boundsOf(rows: Rows): { corner: Point; width: number; height: number } {
  const used = rows.flatMap((row, y) => (row.trim() ? [{ y, x: row.search(/\S/), end: row.trimEnd().length }] : []));
  const [first, last] = [used[0], used.at(-1)];
  if (!first || !last) return { corner: { x: 0, y: 0 }, width: 1, height: 1 };
  const x = Math.min(...used.map((row) => row.x));
  const width = Math.max(...used.map((row) => row.end)) - x;
  return { corner: { x, y: first.y }, width, height: last.y - first.y + 1 };
}

/** As the server reads it, which takes off the floor around a board. */
export function cropped(rows: Rows): Rows {
  const { corner, width, height } = boundsOf(rows);
  return framed(rows, width, height, corner);
}

export const mirrored = (rows: Rows): Rows => rows.map((row) => [...row].reverse().join(""));

/** A quarter turn clockwise. */
export const turned = (rows: Rows): Rows =>
  mirrored(Array.from({ length: widthOf(rows) }, (_, x) => rows.map((row) => row[x]).join("")));

export function xsbOf(rows: Rows, title = ""): string {
  // A blank line would end the board, so an empty row is written as one square of floor.
  const lines = cropped(rows).map((row) => row.trimEnd() || "-");
  // One line alone is not read as a board, unless it is marked as a row.
  if (lines.length === 1) lines[0] += "|";
  return `${[...lines, ...(title.trim() ? [`Title: ${title.trim()}`] : [])].join("\n")}\n`;
}

const emptyRoom = ["########", ...Array<string>(5).fill("#      #"), "########"];
const blankSketch: Sketch = { title: "", rule: "classic", rows: withMargin(emptyRoom) };

export function codeOf(sketch: Sketch): string {
  const code = JSON.stringify(sketch);
  return code.length > longestCode ? JSON.stringify({ ...sketch, solution: undefined }) : code;
}

export function sketchIn(code: string): Sketch {
  try {
    return { ...blankSketch, ...JSON.parse(code) };
  } catch {
    return blankSketch;
  }
}
