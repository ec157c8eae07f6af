// Where a royale's snakes and walls are between its frames.
import type { Direction } from "../../../protocol/common";
import type { Bounds, Outline, Point, Snake, State } from "../../../protocol/games/snake";
import { type Figure, figuresOf } from "../draw";
import { boundsOf, normalSpeed, predict, type SnakeMatch, shortenTail, speedOf, ticksPast, vectors } from "../predict";
import { skinAt } from "../skins";

const outlineStep = 30;
const outlineWays: Direction[] = ["up", "down", "left", "right"];

function readOutline([seat = 0, x = 0, y = 0, ...straights]: Outline): Snake {
  const wayOf = (straight = 0) => outlineWays[straight % 4] ?? "up";
  let last: Point = [x * outlineStep, y * outlineStep];
  const points = [last];
  for (const straight of straights) {
    const [dx, dy] = vectors[wayOf(straight)];
    const units = (straight >> 2) * outlineStep;
    last = [last[0] - dx * units, last[1] - dy * units];
    points.push(last);
  }
  return { seat, points, heading: wayOf(straights[0]), turns: [], grow: 0, boost: false, alive: true, score: 0 };
}

const outlined = new WeakMap<State, Snake[]>();

function snakesOf(state: State): Snake[] {
  if (state.outlines && !outlined.has(state)) outlined.set(state, state.outlines.map(readOutline));
  return outlined.get(state) ?? state.snakes;
}

/** Carries the first point on, along its straight. */
function extend([first, ...rest]: Point[], units: number): Point[] {
  const [next] = rest;
  if (!first) return [];
  const along = (axis: 0 | 1) => first[axis] + (next ? Math.sign(first[axis] - next[axis]) * units : 0);
  return [[along(0), along(1)], ...rest];
}

function headingOf([head, next]: Point[]): Direction | undefined {
  if (!head || !next) return undefined;
  return outlineWays.find((way) =>
    vectors[way].every((sign, axis) => sign === Math.sign((head[axis] ?? 0) - (next[axis] ?? 0))),
  );
}

/** A head has come along its own body, so this is exact where running an older frame forward would miss a turn. */
function runBack(snake: Snake, ticks: number): Snake {
  const units = speedOf(snake) * ticks;
  const fromTail = extend([...snake.points].reverse(), snake.cut || snake.grow > 0 ? 0 : units);
  const points = shortenTail(fromTail, units).reverse();
  return { ...snake, points, heading: headingOf(points) ?? snake.heading };
}

function runStraightOn(snake: Snake, ticks: number): Snake {
  const units = speedOf(snake) * ticks;
  return { ...snake, points: shortenTail(extend(snake.points, units), units) };
}

/** All that is to be drawn of the snakes at `tick`, which may be before the frame or after it. */
export function figuresAt(frame: SnakeMatch, tick: number): Figure[] {
  const { state, players, seat: own } = frame;
  const ticks = ticksPast(frame, tick);
  const snakes =
    ticks >= 0 && !state.outlines
      ? predict(frame, tick).snakes
      : snakesOf(state).map((snake) => (ticks < 0 ? runBack(snake, -ticks) : runStraightOn(snake, ticks)));
  const pieces = (state.bodies ?? []).map(({ seat, from, points, tail = 0 }): Figure => {
    const owner = snakes.find((snake) => snake.seat === seat);
    return {
      seat,
      points: shortenTail(points, tail * ticks),
      from: from + (owner ? speedOf(owner) : normalSpeed) * ticks,
      boost: owner?.boost,
      skin: skinAt(players, seat),
      own: seat === own,
    };
  });
  return [...figuresOf(frame, snakes), ...pieces];
}

export function wallsAt(frame: SnakeMatch, tick: number): Bounds {
  const { closing, phase } = frame.state;
  const bounds = boundsOf(frame);
  if (!closing || phase !== "running") return bounds;
  const from = Math.max(frame.tick, closing.starts_at);
  const ticks = Math.max(frame.tick + ticksPast(frame, tick), closing.starts_at) - from;
  const share = Math.min(1, ticks / Math.max(1, closing.ends_at - from));
  const side = (index: 0 | 1 | 2 | 3) => bounds[index] + (closing.to[index] - bounds[index]) * share;
  return [side(0), side(1), side(2), side(3)];
}
