import type { Bounds, Point, Setup, Snake, State } from "../../protocol/games/snake";
import type { Skin, Stroke } from "../../ui/display/looks";
import { reducedMotion } from "../../ui/hooks/motion";
import { clamp } from "../geometry";
import { type Viewport, visibleBounds } from "./camera";
import { colours, grounds } from "./colours";
import type { Crash } from "./crashes";
import { bodyWidth, isShared, type SnakeMatch, vectors } from "./predict";
import { drawScenery } from "./scenery";
import { skinAt } from "./skins";

type Context = CanvasRenderingContext2D;

/** A snake as it is drawn, or a piece of one. */
export interface Figure {
  seat: number;
  points: Point[];
  skin: Skin;
  /** Only if the first point is the head. */
  heading?: Snake["heading"];
  /** Else how far that point is behind the head. */
  from?: number;
  boost?: boolean;
  dead?: boolean;
  /** The player's own among others. */
  own?: boolean;
}

const foodRadius = 30;
const dotsAcross = 20;

export function disc(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

function line(context: Context, points: Point[], { colour, width, dashes, cap }: Stroke, from = 0): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.setLineDash(dashes);
  context.lineDashOffset = from;
  context.lineCap = cap;
  context.lineJoin = "round";
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

export function outline(
  context: Context,
  [left, top, right, bottom]: Bounds,
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  context.setLineDash(dashes);
  context.lineCap = "butt";
  context.lineJoin = "miter";
  context.lineDashOffset = 0;
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.strokeRect(left, top, right - left, bottom - top);
}

/** Fills what is inside the one and outside the other, as four rectangles, which cost less than a path with a hole. */
export function fillBetween(context: Context, [left, top, right, bottom]: Bounds, inner: Bounds, colour: string): void {
  const [upper, lower] = [clamp(inner[1], top, bottom), clamp(inner[3], top, bottom)];
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, upper - top);
  context.fillRect(left, lower, right - left, bottom - lower);
  context.fillRect(left, upper, clamp(inner[0], left, right) - left, lower - upper);
  context.fillRect(right, upper, clamp(inner[2], left, right) - right, lower - upper);
}

function at(context: Context, [x, y]: Point, angle: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  draw();
  context.restore();
}

const leaf = new Path2D("M2-26q2-20 24-18Q24-24 2-26");
const shine = new Path2D("M-21-3a21 21 0 0 1 13-17l2 6a15 15 0 0 0-9 12z");
const tongue = new Path2D("M14-2h14l7-6 3 3-6 5 6 5-3 3-7-6H14z");
const burst = new Path2D(
  "M62 0 28 11 44 44 11 28 0 62-11 28-44 44-28 11-62 0-28-11-44-44-11-28 0-62 11-28 44-44 28-11z",
);

function shape(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

export function drawFood(context: Context, food: Point, colour: string): void {
  at(context, food, 0, () => {
    disc(context, [0, 0], foodRadius, colour);
    shape(context, shine, colours.shine);
    shape(context, leaf, colours.leaf);
  });
}

/** Drawn facing right, around the origin. */
function drawHead(context: Context, alive: boolean, colour: string): void {
  if (alive) shape(context, tongue, colours.food);
  else shape(context, burst, colours.crash);
  disc(context, [-3, 0], 20, colour);
  for (const side of [-10, 10]) {
    disc(context, [0, side], 8.5, colours.eye);
    disc(context, [alive ? 2.5 : 0, side], alive ? 4.5 : 2, colours.pupil);
  }
}

export function figuresOf({ players, seat: own, setup }: SnakeMatch, snakes: Snake[]): Figure[] {
  return snakes.map(({ seat, points, heading, boost, alive }, index) => {
    const holder = seat ?? index;
    const skin = skinAt(players, holder);
    return {
      seat: holder,
      points,
      heading,
      boost: boost && alive,
      dead: !alive,
      own: isShared(setup) && holder === own,
      skin: alive ? skin : { ...skin, body: colours.dead },
    };
  });
}

/** Layer by layer, so that the pieces of one snake show no seam. One's own has a rim, whatever its colour. */
export function drawFigures(context: Context, figures: Figure[]): void {
  const solid = (points: Point[], colour: string, width: number) =>
    line(context, points, { colour, width, dashes: [], cap: "round" });
  for (const { points, boost } of figures) if (boost) solid(points, colours.glow, 2.2 * bodyWidth);
  for (const { points, own } of figures) if (own) solid(points, colours.eye, bodyWidth + 20);
  for (const { points, own } of figures) if (own) solid(points, colours.pupil, bodyWidth + 9);
  for (const { points, skin } of figures) solid(points, skin.body, bodyWidth);
  for (const { points, skin, from } of figures) if (skin.marking) line(context, points, skin.marking, from);
  for (const { points, heading, dead, skin } of figures) {
    if (!heading || !points[0]) continue;
    const [dx, dy] = vectors[heading];
    at(context, points[0], Math.atan2(dy, dx), () => drawHead(context, !dead, skin.body));
  }
}

/** For snakes too small to show a pattern. Rectangles cost far less than lines, and there may be a thousand snakes. */
export function drawPlainly(context: Context, figures: Figure[], width: number): void {
  for (const { points, skin, heading } of figures) {
    context.fillStyle = skin.body;
    for (const [index, [x, y]] of points.entries()) {
      const [toX, toY] = points[index - 1] ?? [x, y];
      const side = index === 0 && heading ? 1.6 * width : width;
      const [left, top] = [Math.min(x, toX) - side / 2, Math.min(y, toY) - side / 2];
      context.fillRect(left, top, Math.abs(x - toX) + side, Math.abs(y - toY) + side);
    }
  }
}

export function drawCrash(context: Context, crash: Crash, size = 1): void {
  const spread = reducedMotion.matches ? 0 : crash.age;
  at(context, crash.at, spread, () => {
    context.globalAlpha = 1 - crash.age ** 2;
    context.scale(size * (1 + spread), size * (1 + spread));
    shape(context, burst, colours.crash);
  });
}

/** Covers the whole canvas. */
export function drawGround(
  context: Context,
  viewport: Viewport,
  ground: typeof grounds.classic,
  spacing: number,
  dot: number,
): void {
  const [left, top, right, bottom] = visibleBounds(viewport);
  const after = (edge: number) => Math.ceil((edge + 1) / spacing) * spacing;
  context.fillStyle = ground.field;
  context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = ground.dots;
  for (let y = after(top); y < bottom - 1; y += spacing) {
    for (let x = after(left); x < right - 1; x += spacing) context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
}

/** A solo field or an arena, in its units. */
export function drawField(
  context: Context,
  viewport: Viewport,
  { field, mode }: Setup,
  state: State,
  figures: Figure[],
): void {
  const countsDouble = mode === "sprint" && state.snakes[0]?.boost;
  const spacing = field / dotsAcross;
  const rim = 2 / viewport.scale;
  drawGround(context, viewport, grounds[mode ?? "classic"], spacing, spacing / 12);
  // These show only where the camera looks past the edge.
  fillBetween(context, visibleBounds(viewport), [-rim / 2, -rim / 2, field + rim / 2, field + rim / 2], colours.lethal);
  outline(context, [-rim, -rim, field + rim, field + rim], colours.food, rim);
  if (mode) drawScenery(context, field, state);
  for (const point of state.food) drawFood(context, point, countsDouble ? colours.golden : colours.food);
  drawFigures(context, figures);
}
