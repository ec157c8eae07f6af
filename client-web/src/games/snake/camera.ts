import type { Bounds, Point, Snake } from "../../protocol/games/snake";
import type { Size } from "../../ui/hooks/canvas";
import { vectors } from "./predict";

/** The place in the middle of the canvas, and how many pixels a unit takes. */
export interface Aim {
  centre: Point;
  scale: number;
}

/** The part of the field that a canvas shows. */
export type Viewport = Aim & Size;

/** Pixels for a unit at which a snake is 8 wide. */
export const closeScale = 0.27;
const unitsAhead = 150;
const easingMs = 220;
const settledPixels = 0.05;

export function showAll([left, top, right, bottom]: Bounds, { width, height }: Size, margin = 0): Aim {
  const scale = Math.min(width / (right - left + 2 * margin), height / (bottom - top + 2 * margin));
  return { centre: [(left + right) / 2, (top + bottom) / 2], scale };
}

/** Shows more of what is ahead than of what is behind. */
export function followHead([x, y]: Point, heading: Snake["heading"], scale: number): Aim {
  const [dx, dy] = vectors[heading];
  return { centre: [x + dx * unitsAhead, y + dy * unitsAhead], scale };
}

export const toPixels = ({ centre, scale, width, height }: Viewport, [x, y]: Point): Point => [
  (x - centre[0]) * scale + width / 2,
  (y - centre[1]) * scale + height / 2,
];

export function visibleBounds({ centre: [x, y], scale, width, height }: Viewport): Bounds {
  const [across, down] = [width / scale / 2, height / scale / 2];
  return [x - across, y - down, x + across, y + down];
}

/** Runs `draw` with the field's units in place of pixels. */
export function inUnits(context: CanvasRenderingContext2D, viewport: Viewport, draw: () => void): void {
  context.save();
  context.translate(...toPixels(viewport, [0, 0]));
  context.scale(viewport.scale, viewport.scale);
  draw();
  context.restore();
}

/** Glides after its aim, so that neither a turn nor a correction jolts the picture. */
export class Camera {
  private viewport?: Viewport;
  private movedAt = 0;

  /** Returns the same object for as long as it rests. It jumps to an aim that is out of the picture, or if told to. */
  move(aim: Aim, size: Size, jump: boolean): Viewport {
    const now = performance.now();
    const share = 1 - Math.exp((this.movedAt - now) / easingMs);
    const from = this.viewport ?? { ...aim, ...size };
    this.movedAt = now;
    const pixels = Math.hypot(aim.centre[0] - from.centre[0], aim.centre[1] - from.centre[1]) * from.scale;
    const zoom = Math.abs(Math.log(aim.scale / from.scale));
    const ease = (start: number, end: number) => start + (end - start) * share;
    if (jump || pixels > Math.max(size.width, size.height) || zoom > 1) {
      this.viewport = { ...aim, ...size };
    } else if (pixels + zoom * size.width < settledPixels) {
      this.viewport = from;
    } else {
      const centre: Point = [ease(from.centre[0], aim.centre[0]), ease(from.centre[1], aim.centre[1])];
      this.viewport = { centre, scale: ease(from.scale, aim.scale), ...size };
    }
    return this.viewport;
  }
}
