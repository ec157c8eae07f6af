import type { Bounds, Point } from "../../protocol/games/snake";
import { clamp } from "../geometry";
import { inUnits, showAll, type Viewport, visibleBounds } from "./camera";
import { colours } from "./colours";
import { disc, outline } from "./draw";

type Context = CanvasRenderingContext2D;

const margin = 6;

/**
 * Draws all of `bounds` in a corner, with the part that is on show and a dot for `own`. `draw` adds the rest, in the
 * field's units, and is told how many make a pixel. Returns the pixels that the map covers.
 */
export function drawMinimap(
  context: Context,
  viewport: Viewport,
  bounds: Bounds,
  own: Point | undefined,
  draw: (pixel: number) => void,
): Bounds {
  const { width, height } = viewport;
  const side = clamp(Math.min(width, height) * 0.26, 56, 190);
  const [left, top] = [width - side - margin, height - side - margin];
  const size = { width: side, height: side };
  const map = { ...showAll(bounds, size), ...size };
  const pixel = 1 / map.scale;
  context.save();
  context.translate(left, top);
  context.beginPath();
  context.roundRect(0, 0, side, side, 4);
  context.fillStyle = colours.map;
  context.fill();
  context.lineWidth = 1.5;
  context.strokeStyle = colours.dead;
  context.stroke();
  context.clip();
  inUnits(context, map, () => {
    draw(pixel);
    outline(context, visibleBounds(viewport), colours.glow, pixel);
    if (!own) return;
    disc(context, own, 5 * pixel, colours.pupil);
    disc(context, own, 3.5 * pixel, colours.eye);
  });
  context.restore();
  return [left, top, width, height];
}
