// What a shared field draws over its snakes, in pixels: whose each is, and which is one's own.

import type { Player } from "../../protocol/common";
import type { Bounds, Point } from "../../protocol/games/snake";
import { labelledName } from "../../text/names";
import { clamp } from "../geometry";
import { toPixels, type Viewport } from "./camera";
import { colours } from "./colours";
import type { Figure } from "./draw";
import { bodyWidth, vectors } from "./predict";

type Context = CanvasRenderingContext2D;

export interface Label {
  figure: Figure;
  words: string;
  /** The colour of a ring around the head. */
  ring?: string;
  /** Twice the size, for a player who has yet to find their snake. */
  large?: boolean;
  /** The way that an arrow beside the ring points. */
  arrow?: Point;
}

const longestName = 12;

export function shortName(player?: Player): string {
  if (!player) return "";
  const letters = [...player.name];
  return labelledName(
    player,
    letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : undefined,
  );
}

const overlap = (a: Bounds, b: Bounds) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

const around = ([x, y]: Point, across: number, down: number): Bounds => [x - across, y - down, x + across, y + down];

function drawRing(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.lineWidth = Math.max(1.5, radius / 9);
  context.strokeStyle = colour;
  context.stroke();
}

function drawArrow(context: Context, [x, y]: Point, [dx, dy]: Point, radius: number): void {
  const point = (ahead: number, aside: number) =>
    context.lineTo(x + (dx * ahead - dy * aside) * radius, y + (dy * ahead + dx * aside) * radius);
  context.beginPath();
  point(1.25, -0.45);
  point(1.95, 0);
  point(1.25, 0.45);
  context.fillStyle = colours.eye;
  context.fill();
}

/** Labels come in order of importance. One that has no room clear of the others, of any head and of `covered` is left out. */
export function drawLabels(context: Context, viewport: Viewport, labels: Label[], covered: Bounds[]): void {
  const { width, height, scale } = viewport;
  const letters = Math.round(clamp(Math.min(width, height) / 48, 11, 20));
  const shown = labels.flatMap((label) => {
    const { figure, ring, large } = label;
    if (!figure.points[0] || !figure.heading) return [];
    const head = toPixels(viewport, figure.points[0]);
    const radius = Math.max((large ? 4 : ring ? 1.7 : 0.8) * bodyWidth * scale, ring ? 8 : 3);
    const upright = vectors[figure.heading][0] === 0;
    return overlap(around(head, 0, 0), [0, 0, width, height]) ? [{ ...label, head, radius, upright }] : [];
  });
  const taken = [...covered, ...shown.map(({ head, radius }) => around(head, radius, radius))];
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  for (const { figure, words, ring, large, arrow, head, radius, upright } of shown) {
    if (ring) drawRing(context, head, radius, ring);
    if (arrow) drawArrow(context, head, arrow, radius);
    const size = large ? 2 * letters : letters;
    context.font = `800 ${size}px system-ui, sans-serif`;
    const [across, down] = [context.measureText(words).width / 2 + size / 5, size * 0.62];
    // Beside the head and never ahead of it, where it would hide what is coming.
    const at = [-1, 1]
      .map((side): Point => {
        const x = head[0] + (upright ? side * (radius + across + 1) : 0);
        const y = head[1] + (upright ? 0 : side * (radius + down + 1));
        return [clamp(x, across, width - across), clamp(y, down, height - down)];
      })
      .find((place) => !taken.some((box) => overlap(box, around(place, across, down))));
    if (!at) continue;
    taken.push(around(at, across, down));
    context.lineWidth = size / 4;
    context.strokeStyle = colours.field;
    context.strokeText(words, ...at);
    context.fillStyle = figure.own ? colours.eye : figure.skin.body;
    context.fillText(words, ...at);
  }
}
