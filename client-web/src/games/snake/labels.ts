// What an arena draws over its field: whose each snake is.
import type { Point, State } from "../../protocol/games/snake";
import { colours } from "./colours";
import { type SnakeMatch, vectors } from "./predict";
import { skinOf } from "./skins";
import { snakeText } from "./text";

type Context = CanvasRenderingContext2D;

interface Label {
  words: string;
  size: number;
  colour: string;
  /** From the middle of the head. */
  gap: number;
}

const longestName = 12;
const smallestLetterPixels = 10;
const letterUnits = 46;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

function shorten(name: string): string {
  const letters = [...name];
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : name;
}

/** Beside the head and never ahead of it, where it would hide what is coming. */
function label(context: Context, { words, size, colour, gap }: Label, [x, y]: Point, upright: boolean, field: number) {
  context.font = `800 ${size}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const half = context.measureText(words).width / 2 + size / 4;
  const aside = (from: number, reach: number) => (from > gap + 2 * reach ? from - gap - reach : from + gap + reach);
  const at: Point = upright
    ? [clamp(aside(x, half), half, field - half), clamp(y, size, field - size)]
    : [clamp(x, half, field - half), aside(y, size * 0.6)];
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
    const words = own ? snakeText.you : shorten(players[index]?.name ?? "");
    const colour = own ? colours.eye : skinOf(index).body;
    label(context, { words, size, colour, gap: own ? radius : 30 }, head, vectors[heading][0] === 0, setup.field);
  });
}
