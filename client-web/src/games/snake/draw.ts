import type { Point, Snake, State } from "../../protocol/games/snake";
import { colours } from "./colours";
import { bodyWidth, vectors } from "./predict";

type Context = CanvasRenderingContext2D;

const foodRadius = 30;
const dotSpacing = 60;
const spotSpacing = 30;

function disc(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** With `spacing` the line becomes a row of dots. */
function line(context: Context, points: Point[], width: number, colour: string, spacing?: number): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.setLineDash(spacing ? [0, spacing] : []);
  context.lineCap = context.lineJoin = "round";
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

function drawFood(context: Context, food: Point): void {
  at(context, food, 0, () => {
    disc(context, [0, 0], foodRadius, colours.food);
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

function drawSnake(context: Context, { points, heading, boost, alive }: Snake): void {
  const colour = !alive ? colours.dead : boost ? colours.boosting : colours.body;
  line(context, points, bodyWidth, colour);
  line(context, points, 11, colours.spots, spotSpacing);
  const [dx, dy] = vectors[heading];
  if (points[0]) at(context, points[0], Math.atan2(dy, dx), () => drawHead(context, alive, colour));
}

export function drawField(context: Context, field: number, { food, snakes }: State): void {
  context.fillStyle = colours.field;
  context.fillRect(0, 0, field, field);
  context.fillStyle = colours.dots;
  for (let y = dotSpacing; y < field; y += dotSpacing) {
    for (let x = dotSpacing; x < field; x += dotSpacing) context.fillRect(x - 2.5, y - 2.5, 5, 5);
  }
  for (const point of food) drawFood(context, point);
  for (const snake of snakes) drawSnake(context, snake);
}
