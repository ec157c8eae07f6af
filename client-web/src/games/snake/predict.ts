// Movement alone, mirroring the server's rules. Food, death and score come only from frames.
import type { Input, Match } from "../../net/match";
import type { Direction } from "../../protocol/common";
import type { Action, Bounds, Point, Setup, Snake, State, Wall } from "../../protocol/games/snake";

export type SnakeMatch = Match<Setup, State, Action>;

export const bodyWidth = 30;
export const normalSpeed = 5;
export const mealPoints = 20;
const boostGain = 10;
const foodReach = 60;
const queueLength = 3;
/** Frames come at least every 12 ticks. When they stop for this long, guessing on would only mislead. */
const longestGuessTicks = 60;

export const vectors: Record<Direction, Point> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Several snakes share its field. */
export const isShared = ({ arena, royale }: Setup): boolean => Boolean(arena || royale);

/** The snakes of a royale name their seats, and any others are in the order of theirs. */
export const ownSnake = ({ state, seat }: SnakeMatch): Snake | undefined =>
  state.snakes.find((snake, index) => (snake.seat ?? index) === seat);

export const boundsOf = ({ setup: { field }, state }: SnakeMatch): Bounds => state.bounds ?? [0, 0, field, field];

export const speedOf = ({ speed = normalSpeed, boost }: Snake): number => speed + (boost ? boostGain : 0);

const distance = ([ax, ay]: Point, [bx, by]: Point) => Math.abs(ax - bx) + Math.abs(ay - by);
const isVertical = (direction: Direction) => vectors[direction][0] === 0;

function apply(snake: Snake, action: Action): Snake {
  if (action.kind === "boost") return { ...snake, boost: action.on };
  if (action.kind !== "turn") return snake;
  const repeatsOrReverses = isVertical(action.to) === isVertical(snake.turns.at(-1) ?? snake.heading);
  if (repeatsOrReverses || snake.turns.length >= queueLength) return snake;
  return { ...snake, turns: [...snake.turns, action.to] };
}

function takeTurn(snake: Snake): Snake {
  const [head, corner] = snake.points;
  const [heading, ...turns] = snake.turns;
  if (!heading || !head || !corner || distance(head, corner) < bodyWidth) return snake;
  return { ...snake, heading, turns, points: [head, ...snake.points] };
}

export function shortenTail(points: Point[], units: number): Point[] {
  const tail = points.at(-1);
  const corner = points.at(-2);
  if (!tail || !corner || units <= 0) return points;
  const straight = distance(tail, corner);
  const rest = points.slice(0, -1);
  if (straight <= units) return shortenTail(rest, units - straight);
  const along = (axis: 0 | 1) => tail[axis] + Math.sign(corner[axis] - tail[axis]) * units;
  return [...rest, [along(0), along(1)]];
}

function hitsWall([x, y]: Point, bounds: Bounds, walls: Wall[]): boolean {
  const reach = bodyWidth / 2;
  return (
    Math.min(x - bounds[0], y - bounds[1], bounds[2] - x, bounds[3] - y) <= reach ||
    walls.some(([left, top, right, bottom]) => Math.max(left - x, x - right, top - y, y - bottom) < reach)
  );
}

/** The meal that raises a rush's speed is foreseen, or the next turn would be drawn short of where it happens. */
function speedsUp({ points: [head], score }: Snake, { food, faster_at }: State): boolean {
  if (!head || faster_at === undefined || score + mealPoints < faster_at) return false;
  return food.some(([x, y]) => (x - head[0]) ** 2 + (y - head[1]) ** 2 <= foodReach ** 2);
}

/** Moves by `fraction` of a tick. A head that has reached a wall waits there for the server's word. */
function step(before: Snake, fraction: number, match: SnakeMatch): Snake {
  const [head] = before.points;
  if (!head || !before.alive || hitsWall(head, boundsOf(match), match.state.walls ?? [])) return before;
  const snake = takeTurn(before);
  const units = speedOf(snake) * fraction;
  const [dx, dy] = vectors[snake.heading];
  const points: Point[] = [[head[0] + dx * units, head[1] + dy * units], ...snake.points.slice(1)];
  if (snake.cut) return { ...snake, points };
  return { ...snake, points: shortenTail(points, units - snake.grow), grow: Math.max(0, snake.grow - units) };
}

/** The tick after which the snakes move on from this frame. */
const movesAfter = ({ tick, state }: SnakeMatch) =>
  Math.max(tick, state.phase === "countdown" ? (state.starts_at ?? tick) : tick);

/** For how many ticks the snakes have moved between this frame and `tick`. It is negative if that is earlier. */
export function ticksPast(match: SnakeMatch, tick: number): number {
  const { phase, starts_at = 0 } = match.state;
  if (phase !== "running" && phase !== "countdown") return 0;
  return Math.min(Math.max(tick, starts_at) - movesAfter(match), longestGuessTicks);
}

/** What a sprint's clock shows at `tick`. */
export function ticksLeft(match: SnakeMatch, tick: number): number | undefined {
  const { ticks_left, phase } = match.state;
  if (ticks_left === undefined || phase === "paused" || phase === "over") return ticks_left;
  return Math.max(0, ticks_left - Math.min(Math.max(0, tick - movesAfter(match)), longestGuessTicks));
}

function runForward(snake: Snake, inputs: Input<Action>[], match: SnakeMatch, until: number): Snake {
  const { state } = match;
  const waiting = [...inputs];
  const firstMove = movesAfter(match) + 1;
  const end = Math.min(until, firstMove + longestGuessTicks, firstMove - 1 + (state.ticks_left ?? Infinity));
  let moved = snake;
  for (let next = firstMove; next - 1 < end; next++) {
    // In order, as on the server: an early input holds back those behind it, and a late one applies at once.
    while (waiting[0] && (waiting[0].tick ?? next) <= next) {
      const { action } = waiting[0];
      if (action.kind === "pause" && action.on) return moved;
      moved = apply(moved, action);
      waiting.shift();
    }
    moved = step(moved, Math.min(1, end - (next - 1)), match);
    if (next <= end && speedsUp(moved, state)) moved = { ...moved, speed: (snake.speed ?? normalSpeed) + 1 };
  }
  return moved;
}

/** The state at `tick`, which may have a fraction, given a frame and our own inputs that it has not yet seen. */
export function predict(match: SnakeMatch, tick: number): State {
  const { state, pending } = match;
  if (state.phase === "paused" || state.phase === "over") return state;
  const own = ownSnake(match);
  const snakes = state.snakes.map((snake) => runForward(snake, snake === own ? pending : [], match, tick));
  return { ...state, snakes, ticks_left: ticksLeft(match, tick) };
}

/** Our own pause shows before the server has answered it. */
export const isPaused = ({ state, pending }: SnakeMatch): boolean =>
  state.phase === "paused" ||
  (state.phase !== "over" && pending.some(({ action }) => action.kind === "pause" && action.on));
