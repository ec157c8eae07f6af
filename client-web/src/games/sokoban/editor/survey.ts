import type { Rule } from "../../../protocol/games/sokoban";
import type { Point } from "../../geometry";
import { Ground, offsets } from "../level";
import { boundsOf, type Rows, widthOf } from "./sketch";

/** What can be told of a half-made board at once. The server judges only whole levels. */
export interface Survey {
  ground: Ground;
  player?: number;
  boxes: number[];
  goals: number[];
  /** The player's shortest way out through a gap in the wall. */
  wayOut: number[];
  deadBoxes: number[];
  unreachableBoxes: number[];
  unreachableGoals: number[];
  /** The server would take it as a level. */
  playable: boolean;
}

const ways = Object.values(offsets);

/** Each square that is reached, nearest first, with the one that it was reached from. */
export function spread(starts: number[], neighbours: (square: number) => number[]): Map<number, number | undefined> {
  const reached = new Map<number, number | undefined>(starts.map((square) => [square, undefined]));
  for (const square of reached.keys()) {
    for (const next of neighbours(square)) if (!reached.has(next)) reached.set(next, square);
  }
  return reached;
}

/** Without the square that it starts on. */
export function wayTo(end: number | undefined, reached: Map<number, number | undefined>): number[] {
  const way: number[] = [];
  for (let at = end; at !== undefined && reached.get(at) !== undefined; at = reached.get(at)) way.push(at);
  return way.reverse();
}

export function surveyOf(rows: Rows, rule: Rule): Survey {
  const width = widthOf(rows);
  const symbols = [...rows.join("")];
  const all = [...symbols.keys()];
  const having = (wanted: string) => all.filter((square) => wanted.includes(symbols[square] ?? "#"));
  const pointOf = (square: number) => ({ x: square % width, y: Math.floor(square / width) });
  /** -1 for a wall, and off the grid. */
  function beside(square: number, way: Point): number {
    const x = (square % width) + way.x;
    const next = square + way.y * width + way.x;
    return x >= 0 && x < width && (symbols[next] ?? "#") !== "#" ? next : -1;
  }
  const around = (square: number) => ways.map((way) => beside(square, way)).filter((next) => next >= 0);

  const bounds = boundsOf(rows);
  function isAtEdge(square: number): boolean {
    const { x, y } = pointOf(square);
    const [left, top] = [x - bounds.corner.x, y - bounds.corner.y];
    return left <= 0 || top <= 0 || left >= bounds.width - 1 || top >= bounds.height - 1;
  }

  const [players, boxes, goals] = [having("@+"), having("$*"), having(".*+")];
  const [player] = players;
  const reached = spread(players, around);
  const outside = spread(having(" .$*").filter(isAtEdge), around);
  // A box can reach a goal from wherever one could be pulled to.
  const pulledTo = (box: number) =>
    ways.map((way) => beside(box, way)).filter((next, way) => next >= 0 && beside(next, ways[way] as Point) >= 0);
  const live = spread(goals, pulledTo);
  const isDead = (square: number) => goals.length > 0 && reached.has(square) && !live.has(square);
  const isUnreachable = (square: number) => player !== undefined && !reached.has(square);

  function groundAt(symbol: string, square: number): string {
    if (symbol === "#") return "#";
    if (".*+".includes(symbol)) return ".";
    if (symbol === " " && outside.has(square) && !reached.has(square)) return "-";
    return isDead(square) ? "x" : " ";
  }
  const marks = symbols.map(groundAt).join("");
  const ground = rows.map((_, y) => marks.slice(y * width, (y + 1) * width));

  return {
    ground: new Ground({ rule, rows, about: { title: "", position: 1, collection: { rule }, ground } }),
    player,
    boxes,
    goals,
    wayOut: wayOut(reached, isAtEdge),
    deadBoxes: boxes.filter(isDead),
    // A box on a goal that nobody can reach is decoration.
    unreachableBoxes: having("$").filter(isUnreachable),
    unreachableGoals: having(".").filter(isUnreachable),
    playable: player !== undefined && boxes.length > 0 && boxes.length === goals.length,
  };
}

function wayOut(reached: Map<number, number | undefined>, isAtEdge: (square: number) => boolean): number[] {
  const gap = [...reached.keys()].find(isAtEdge);
  return gap === undefined ? [] : [...wayTo(gap, reached).slice(0, -1), gap];
}
