import type { Bounds, Point, State } from "../../../protocol/games/snake";
import { type Viewport, visibleBounds } from "../camera";
import { colours, grounds } from "../colours";
import { disc, drawFigures, drawFood, drawGround, drawPlainly, type Figure, fillBetween, outline } from "../draw";
import { bodyWidth } from "../predict";

type Context = CanvasRenderingContext2D;

/** In a narrower snake no pattern or eye would show. */
const plainBelowPixels = 4;
const mapSquares = 10;

/** Marks the ground that the walls will take next. */
function drawDoomed(context: Context, walls: Bounds, { closing }: State, pixel: number, dash: number): void {
  if (!closing) return;
  fillBetween(context, walls, closing.to, colours.doomed);
  outline(context, closing.to, colours.crash, 1.5 * pixel, [dash, dash]);
}

/** In the field's units. */
export function drawRoyale(context: Context, viewport: Viewport, state: State, walls: Bounds, figures: Figure[]): void {
  const pixel = 1 / viewport.scale;
  const plain = bodyWidth < plainBelowPixels * pixel;
  const shorterSide = Math.min(viewport.width, viewport.height);
  // The dots thin out by halves as the camera draws back, so those that stay do not move.
  const spacing = 120 * 2 ** Math.max(0, Math.ceil(Math.log2((shorterSide * pixel) / 30 / 120)));
  drawGround(context, viewport, grounds.classic, spacing, spacing / 14);
  drawDoomed(context, walls, state, pixel, spacing / 3);
  for (const food of state.food) {
    if (plain) disc(context, food, Math.max(bodyWidth, 1.2 * pixel), colours.food);
    else drawFood(context, food, colours.food);
  }
  if (plain) drawPlainly(context, figures, Math.max(bodyWidth, Math.max(1, shorterSide / 400) * pixel));
  else drawFigures(context, figures);
  fillBetween(context, visibleBounds(viewport), walls, colours.lethal);
  outline(context, walls, colours.lethalGlow, 12 * pixel);
  outline(context, walls, colours.food, 3 * pixel);
}

/** In a crowd, snakes further than `sight` are not sent, so the ground there must not look empty. */
export function drawHaze(context: Context, viewport: Viewport, [x, y]: Point, sight: number): void {
  fillBetween(context, visibleBounds(viewport), [x - sight, y - sight, x + sight, y + sight], colours.haze);
}

/** What a royale's minimap shows: where the crowd is, the next walls and the leaders. */
export function drawCrowd(context: Context, state: State, walls: Bounds, pixel: number): void {
  const [left, top, right, bottom] = walls;
  const [across, down] = [(right - left) / mapSquares, (bottom - top) / mapSquares];
  for (const [square, heads] of [...(state.map ?? "")].entries()) {
    if (heads === "0") continue;
    const [column, row] = [square % mapSquares, Math.floor(square / mapSquares)];
    const at: Point = [left + (column + 0.5) * across, top + (row + 0.5) * down];
    disc(context, at, (Math.sqrt(Number(heads)) * across) / 7, colours.crowd);
  }
  drawDoomed(context, walls, state, pixel * 0.7, 3 * pixel);
  for (const { at } of state.leaders ?? []) disc(context, at, 2.5 * pixel, colours.crash);
}
