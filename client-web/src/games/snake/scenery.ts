// What a solo variant adds to the field, beneath the food and the snake.
import { ticksPerSecond } from "../../net/clock";
import type { State, Wall } from "../../protocol/games/snake";
import { formatSeconds } from "../../text/format";
import { colours } from "./colours";
import { formatSpeed, lastSeconds, secondsOf } from "./gauges";
import { mealPoints } from "./predict";

type Context = CanvasRenderingContext2D;

const sprintTicks = 120 * ticksPerSecond;
const mealsPerSpeed = 8;

/** A figure in a ring, faint enough to steer over, so that the eyes need not leave the field to read it. */
function drawDial(context: Context, field: number, figure: string, share: number, colour: string, parts = 1): void {
  const middle = field / 2;
  const radius = field * 0.29;
  const ring = (to: number, alpha: number) => {
    context.globalAlpha = alpha;
    context.beginPath();
    context.arc(middle, middle, radius, -Math.PI / 2, (2 * to - 0.5) * Math.PI);
    context.stroke();
  };
  const gap = parts > 1 ? field / 60 : 0;
  context.save();
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = field / 22;
  context.lineCap = "butt";
  context.setLineDash(gap ? [0, gap / 2, (2 * Math.PI * radius) / parts - gap, gap / 2] : []);
  ring(1, 0.05);
  ring(share, 0.14);
  context.font = `800 ${field / 6}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.globalAlpha = 0.2;
  context.fillText(figure, middle, middle + field / 17);
  context.restore();
}

/** Each layer is one path, so that walls which meet show no seam. */
function drawWalls(context: Context, walls: Wall[]): void {
  const layer = (colour: string, inset: number, drop: number) => {
    context.beginPath();
    for (const [left, top, right, bottom] of walls) {
      context.roundRect(
        left + inset,
        top + inset + drop,
        right - left - 2 * inset,
        bottom - top - 2 * inset,
        7 - inset,
      );
    }
    context.fillStyle = colour;
    context.fill();
  };
  layer(colours.wallShadow, 0, 9);
  layer(colours.wallEdge, 0, 0);
  layer(colours.wall, 4, 0);
}

export function drawScenery(context: Context, field: number, state: State): void {
  const { walls, ticks_left, faster_at, snakes } = state;
  const [snake] = snakes;
  if (walls) drawWalls(context, walls);
  if (ticks_left !== undefined) {
    const seconds = secondsOf(ticks_left);
    const colour = seconds <= lastSeconds ? colours.food : colours.shine;
    drawDial(context, field, formatSeconds(seconds), ticks_left / sprintTicks, colour);
  }
  if (snake?.speed) {
    const mealsToGo = faster_at ? (faster_at - snake.score) / mealPoints : 0;
    drawDial(context, field, formatSpeed(snake.speed), 1 - mealsToGo / mealsPerSpeed, colours.wallEdge, mealsPerSpeed);
  }
}
