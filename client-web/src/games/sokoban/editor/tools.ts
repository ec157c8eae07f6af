import type { Point } from "../../geometry";
import { type Rows, symbolAt } from "./sketch";

/** In the order of the palette and of the digit keys. */
export const tools = ["wall", "floor", "box", "goal", "boxOnGoal", "player"] as const;
export type Tool = (typeof tools)[number];

/** What each symbol becomes. One that is not listed becomes `rest`, or stays if there is none. */
type Change = Record<string, string>;

const puts: Record<Tool, Change> = {
  wall: { rest: "#" },
  floor: { rest: " " },
  box: { ".": "*", "*": "*", "+": "*", rest: "$" },
  goal: { $: "*", "*": "*", "@": "+", "+": "+", rest: "." },
  boxOnGoal: { rest: "*" },
  player: { ".": "+", "*": "+", "+": "+", rest: "@" },
};

const removes: Record<Tool, Change> = {
  wall: { "#": " " },
  floor: {},
  box: { $: " ", "*": "." },
  goal: { ".": " ", "*": "$", "+": "@" },
  boxOnGoal: { "*": " " },
  player: { "@": " ", "+": "." },
};

const changed = (symbol: string, change: Change) => change[symbol] ?? change.rest ?? symbol;
const withoutPlayer = (rows: Rows) => rows.map((row) => row.replace(/[@+]/g, (one) => changed(one, removes.player)));

function apply(rows: Rows, squares: Point[], change: Change): Rows {
  const result = [...rows];
  for (const { x, y } of squares) {
    const [row, symbol] = [result[y], symbolAt(result, { x, y })];
    if (row && symbol) result[y] = row.slice(0, x) + changed(symbol, change) + row.slice(x + 1);
  }
  return result;
}

/** Squares off the board are passed over. The player goes to the last of the others. */
export function paint(rows: Rows, squares: Point[], tool: Tool): Rows {
  if (tool !== "player") return apply(rows, squares, puts[tool]);
  const last = squares.filter((square) => symbolAt(rows, square)).slice(-1);
  return last.length > 0 ? apply(withoutPlayer(rows), last, puts.player) : rows;
}

/** A press on one square takes the tool's piece off if it is there already. */
export function press(rows: Rows, square: Point, tool: Tool): Rows {
  const there = tool !== "player" && (symbolAt(rows, square) ?? "") in removes[tool];
  return there ? apply(rows, [square], removes[tool]) : paint(rows, [square], tool);
}

/** Makes the square exactly this XSB symbol. */
export const type = (rows: Rows, square: Point, symbol: string): Rows =>
  apply(symbol in removes.player ? withoutPlayer(rows) : rows, [square], { rest: symbol });

export function withFirstPlayerOnly(rows: Rows): Rows {
  const y = rows.findIndex((row) => /[@+]/.test(row));
  const square = { x: rows[y]?.search(/[@+]/) ?? 0, y };
  return paint(rows, [square], "player");
}

/** The squares after `from` up to `to`, each beside the last, so that a quick stroke leaves no gap. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + Math.round((dx * (index + 1)) / steps),
    y: from.y + Math.round((dy * (index + 1)) / steps),
  }));
}

export function outlineBetween(from: Point, to: Point): Point[] {
  const corners = [{ x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return [from, ...[...corners, from].flatMap((corner, index) => lineBetween(corners[index - 1] ?? from, corner))];
}
