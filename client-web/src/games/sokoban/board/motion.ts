import type { Direction } from "../../../protocol/common";
import type { Move, State } from "../../../protocol/games/sokoban";
import type { Point } from "../../geometry";
import { type Ground, headingOf, isPush } from "../level";

const firstStepMs = 85;
const laterStepMs = 45;
const longestMs = 1400;

interface Slide {
  from: number;
  to: number;
}

interface Step {
  player: Slide;
  box?: Slide;
  facing: Direction;
}

/** The steps that `moves` make from the square `start`. */
export function stepsFrom(ground: Ground, start: number, moves: Move[]): Step[] {
  let to = start;
  return moves.map((move) => {
    const from = to;
    const stride = ground.stride(move);
    to += stride;
    return {
      player: { from, to },
      box: isPush(move) ? { from: to, to: to + stride } : undefined,
      facing: headingOf(move),
    };
  });
}

const backwards = ({ from, to }: Slide): Slide => ({ from: to, to: from });

function lastChange(ground: Ground, { player, puzzle: { played = [], undone } }: State): Step[] {
  if (!undone) {
    const start = played.reduce((square, move) => square - ground.stride(move), player);
    return stepsFrom(ground, start, played);
  }
  return stepsFrom(ground, player, undone)
    .reverse()
    .map(({ player, box, facing }) => ({ player: backwards(player), box: box && backwards(box), facing }));
}

/**
 * The picture on its way to the latest state. New steps queue behind those being drawn, and the whole queue speeds up
 * to end when the new ones alone would, so the picture never falls behind the keys.
 */
export class Motion {
  /** Where the boxes were before the step that is being drawn. */
  boxes: Set<number>;
  facing: Direction = "down";
  private queue: Step[] = [];
  private part = 0;
  private stepsPerMs = 0;
  private advancedAt = 0;

  constructor(
    private readonly ground: Ground,
    private state: State,
  ) {
    this.boxes = new Set(state.boxes);
  }

  get moving(): boolean {
    return this.queue.length > 0;
  }

  get player(): Point {
    return this.queue[0] ? this.along(this.queue[0].player) : this.ground.pointOf(this.state.player);
  }

  /** The box that is between two squares. */
  get pushed(): { from: number; at: Point } | undefined {
    const box = this.queue[0]?.box;
    return box && { from: box.from, at: this.along(box) };
  }

  /** Returns whether the position has changed. */
  follow(state: State, now: number, animate: boolean): boolean {
    const changes = state.puzzle.changes - this.state.puzzle.changes;
    // After a crash of the server, the same count of changes can lead elsewhere.
    const same = state.player === this.state.player && String(state.boxes) === String(this.state.boxes);
    this.state = state;
    if (changes === 0 && same) return false;
    this.advance(now);
    const steps = changes > 0 ? lastChange(this.ground, state) : [];
    if (changes !== 1 || steps.length === 0) this.queue = [];
    if (!this.moving) this.part = 0;
    if (animate) this.queue.push(...steps);
    else this.facing = steps.at(-1)?.facing ?? this.facing;

    const duration = Math.min(firstStepMs + laterStepMs * Math.max(0, steps.length - 1), longestMs);
    this.stepsPerMs = (this.queue.length - this.part) / duration;
    this.boxes = new Set(state.boxes);
    for (const { box } of [...this.queue].reverse()) if (box) this.shift(backwards(box));
    return true;
  }

  advance(now: number): void {
    this.part += Math.max(0, now - this.advancedAt) * this.stepsPerMs;
    this.advancedAt = now;
    for (let step = this.queue[0]; step; step = this.queue[0]) {
      this.facing = step.facing;
      if (this.part < 1) return;
      this.part -= 1;
      this.queue.shift();
      if (step.box) this.shift(step.box);
    }
  }

  private shift({ from, to }: Slide): void {
    this.boxes.delete(from);
    this.boxes.add(to);
  }

  private along(slide: Slide): Point {
    const from = this.ground.pointOf(slide.from);
    const to = this.ground.pointOf(slide.to);
    return { x: from.x + (to.x - from.x) * this.part, y: from.y + (to.y - from.y) * this.part };
  }
}
