import type { Match } from "../../net/match";
import type { Direction } from "../../protocol/common";
import type { Action, Move, Setup, State } from "../../protocol/games/sokoban";
import type { Point } from "../geometry";

export const gameId = "sokoban";

export type SokobanMatch = Match<Setup, State, Action>;

/** Where the things that move are. */
type Position = Pick<State, "player" | "boxes">;

const headings: Record<string, Direction> = { l: "left", u: "up", r: "right", d: "down" };
export const offsets: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
};

export const headingOf = (move: Move): Direction => headings[move.toLowerCase()] ?? "down";
export const isPush = (move: Move): boolean => move !== move.toLowerCase();

/** The part of a level that never changes, as the server described it. */
export class Ground {
  readonly width: number;
  readonly height: number;
  private readonly symbols: string;

  constructor(readonly setup: Setup) {
    const { ground } = setup.about;
    this.width = ground[0]?.length ?? 0;
    this.height = ground.length;
    this.symbols = ground.join("");
  }

  pointOf(square: number): Point {
    return { x: square % this.width, y: Math.floor(square / this.width) };
  }

  /** -1 off the grid. */
  squareAt({ x, y }: Point): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? Math.floor(y) * this.width + Math.floor(x) : -1;
  }

  /** The next square that way, or -1 off the grid. */
  beside(square: number, to: Direction): number {
    const { x, y } = this.pointOf(square);
    return this.squareAt({ x: x + offsets[to].x, y: y + offsets[to].y });
  }

  /** What a move adds to a square's number. */
  stride(move: Move): number {
    const { x, y } = offsets[headingOf(move)];
    return y * this.width + x;
  }

  isWall = (square: number): boolean => this.symbols[square] === "#";
  isGoal = (square: number): boolean => this.symbols[square] === ".";
  isDead = (square: number): boolean => this.symbols[square] === "x";
  isFloor = (square: number): boolean => " .x".includes(this.symbols[square] ?? "-");

  start(): Position {
    const start: Position = { player: 0, boxes: [] };
    this.setup.rows.forEach((row, y) => {
      for (const { 0: symbol, index = 0 } of row.matchAll(/[$*@+]/g)) {
        if ("$*".includes(symbol)) start.boxes.push(y * this.width + index);
        else start.player = y * this.width + index;
      }
    });
    return start;
  }

  xsb({ player, boxes }: Position): string {
    const symbols = [...this.symbols.replace(/[-x]/g, " ")];
    for (const box of boxes) symbols[box] = this.isGoal(box) ? "*" : "$";
    symbols[player] = this.isGoal(player) ? "+" : "@";
    const row = (y: number) => symbols.slice(y * this.width, (y + 1) * this.width).join("");
    // A blank line would end the board, so an empty row is written as one square of floor.
    return Array.from({ length: this.height }, (_, y) => `${row(y).trimEnd() || "-"}\n`).join("");
  }
}

const grounds = new WeakMap<Setup, Ground>();

export function groundOf(setup: Setup): Ground {
  const ground = grounds.get(setup) ?? new Ground(setup);
  grounds.set(setup, ground);
  return ground;
}

/** The boxes that will never reach a goal. */
export const stuckBoxes = (ground: Ground, { boxes, frozen }: State): Set<number> =>
  new Set([...frozen, ...boxes.filter(ground.isDead)]);
