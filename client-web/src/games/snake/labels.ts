// What an arena draws over its field: whose each snake is.
import type { Point, State } from "../../protocol/games/snake";
import { colours } from "./colours";
import { type SnakeMatch, vectors } from "./predict";
import { skinOf } from "./skins";
import { snakeText } from "./text";

type Context = CanvasRenderingContext2D;

const longestName = 12;
const smallestLetterPixels = 10;
const letterUnits = 46;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

function shorten(name: string): string {
  const letters = [...name];
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : name;
}

function label(context: Context, words: string, [x, y]: Point, size: number, colour: string, field: number): void {
  context.font = `800 ${size}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const half = context.measureText(words).width / 2 + size / 4;
  const at = [clamp(x, half, field - half), clamp(y, size, field - size)] as const;
  context.setLineDash([]);
  context.lineWidth = size / 4;
  context.strokeStyle = colours.field;
  context.strokeText(words, ...at);
  context.fillStyle = colour;
  context.fillText(words, ...at);
}

function ring(context: Context, [x, y]: Point, radius: number, width: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.setLineDash([]);
  context.lineWidth = width;
  context.strokeStyle = colours.eye;
  context.stroke();
}

function arrow(context: Context, [x, y]: Point, [dx, dy]: Point): void {
  const point = (ahead: number, aside: number) =>
    context.lineTo(x + dx * ahead - dy * aside, y + dy * ahead + dx * aside);
  context.beginPath();
  point(150, -50);
  point(230, 0);
  point(150, 50);
  context.fillStyle = colours.eye;
  context.fill();
}

/** Names every snake, and rings the player's own. Before the start, theirs is marked large, with its heading. */
export function drawLabels(context: Context, { players, seat, setup }: SnakeMatch, state: State, starting: boolean) {
  const unitsPerPixel = (setup.field * devicePixelRatio) / context.canvas.width;
  const letters = Math.max(letterUnits, smallestLetterPixels * unitsPerPixel);
  state.snakes.forEach(({ points: [head], heading }, index) => {
    if (!head) return;
    const own = index === seat;
    const large = own && starting;
    const size = large ? 2 * letters : letters;
    const radius = large ? 120 : 50;
    if (own) ring(context, head, radius, large ? 16 : Math.max(5, unitsPerPixel));
    if (large) arrow(context, head, vectors[heading]);
    // Never ahead of the snake, where it would hide what is coming.
    const side = heading === "up" || (heading !== "down" && head[1] < radius + 2 * size) ? 1 : -1;
    const words = own ? snakeText.you : shorten(players[index]?.name ?? "");
    const colour = own ? colours.eye : skinOf(index).body;
    label(context, words, [head[0], head[1] + side * (radius + size * 0.6)], size, colour, setup.field);
  });
}
