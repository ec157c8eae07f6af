import type { Point, Setup, Snake, State } from "../../protocol/games/snake";
import { reducedMotion } from "../../ui/hooks/motion";
import { colours, grounds } from "./colours";
import type { Crash } from "./crashes";
import { bodyWidth, vectors } from "./predict";
import { drawScenery } from "./scenery";
import { type Skin, type Stroke, skinOf, soloSkin } from "./skins";

type Context = CanvasRenderingContext2D;

const foodRadius = 30;
const dotsAcross = 20;

function disc(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

function line(context: Context, points: Point[], { colour, width, dashes, cap }: Stroke): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.setLineDash(dashes);
  context.lineCap = cap;
  context.lineJoin = "round";
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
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

function drawFood(context: Context, food: Point, colour: string): void {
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

function drawSnake(context: Context, { points, heading, alive }: Snake, { body, marking }: Skin): void {
  line(context, points, { colour: body, width: bodyWidth, dashes: [], cap: "round" });
  if (marking) line(context, points, marking);
  const [dx, dy] = vectors[heading];
  if (points[0]) at(context, points[0], Math.atan2(dy, dx), () => drawHead(context, alive, body));
}

function drawSoloSnake(context: Context, snake: Snake): void {
  const body = !snake.alive ? colours.dead : snake.boost ? colours.boosting : colours.body;
  drawSnake(context, snake, { ...soloSkin, body });
}

/** Its colour says whose it is, so a boost shows as a glow. */
function drawArenaSnake(context: Context, snake: Snake, seat: number): void {
  if (snake.boost)
    line(context, snake.points, { colour: colours.glow, width: 2 * bodyWidth, dashes: [], cap: "round" });
  drawSnake(context, snake, skinOf(seat));
}

export function drawCrash(context: Context, crash: Crash): void {
  const spread = reducedMotion.matches ? 0 : crash.age;
  at(context, crash.at, spread, () => {
    context.globalAlpha = 1 - crash.age ** 2;
    context.scale(1 + spread, 1 + spread);
    shape(context, burst, colours.crash);
  });
}

export function drawField(context: Context, { field, arena, mode }: Setup, state: State): void {
  const { food, snakes } = state;
  const ground = grounds[mode ?? "classic"];
  const countsDouble = mode === "sprint" && snakes[0]?.boost;
  const spacing = field / dotsAcross;
  const dot = spacing / 12;
  context.fillStyle = ground.field;
  context.fillRect(0, 0, field, field);
  context.fillStyle = ground.dots;
  for (let y = spacing; y < field; y += spacing) {
    for (let x = spacing; x < field; x += spacing) context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
  if (mode) drawScenery(context, field, state);
  for (const point of food) drawFood(context, point, countsDouble ? colours.golden : colours.food);
  for (const [seat, snake] of snakes.entries()) {
    if (arena) drawArenaSnake(context, snake, seat);
    else drawSoloSnake(context, snake);
  }
}
