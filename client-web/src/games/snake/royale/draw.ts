import type { Bounds, Point, State } from "../../../protocol/games/snake";
import { type Viewport, visibleBounds } from "../camera";
import { colours, grounds } from "../colours";
import { disc, drawFigures, drawFood, drawGround, drawPlainly, type Figure, fillBetween, outline } from "../draw";
import { bodyWidth } from "../predict";

type Context = CanvasRenderingContext2D;

/** In a narrower snake no pattern or eye would show. */
const plainBelowPixels = 4;
const mapSquares = 10;
const closestDots = 120;
const mostDotsAcross = 30;

/** Marks the ground that the walls will spare. */
function drawSafeGround(context: Context, { closing }: State, pixel: number, dash: number): void {
  if (!closing) return;
  const [left, top, right, bottom] = closing.to;
  context.fillStyle = colours.safe;
  context.fillRect(left, top, right - left, bottom - top);
  outline(context, closing.to, colours.crash, 1.5 * pixel, [dash, dash]);
}

/** In the field's units, as is all that follows. */
export function drawRoyaleGround(context: Context, viewport: Viewport, state: State): void {
  const across = Math.min(viewport.width, viewport.height) / viewport.scale;
  // The dots thin out by halves as the camera draws back, so those that stay do not move.
  const spacing = closestDots * 2 ** Math.max(0, Math.ceil(Math.log2(across / mostDotsAcross / closestDots)));
  drawGround(context, viewport, grounds.classic, spacing, spacing / 14);
  drawSafeGround(context, state, 1 / viewport.scale, spacing / 3);
}

/** The food, the snakes and the walls. */
export function drawRoyale(context: Context, viewport: Viewport, state: State, walls: Bounds, figures: Figure[]): void {
  const pixel = 1 / viewport.scale;
  const plain = bodyWidth < plainBelowPixels * pixel;
  const shorterSide = Math.min(viewport.width, viewport.height);
  for (const food of state.food) {
    if (plain) disc(context, food, Math.max(bodyWidth, 1.2 * pixel), colours.food);
    else drawFood(context, food, colours.food);
  }
  if (plain) drawPlainly(context, figures, Math.max(bodyWidth, Math.max(1, shorterSide / 400) * pixel));
  else drawFigures(context, figures);
  fillBetween(context, visibleBounds(viewport), walls, colours.lethal);
  outline(context, walls, colours.lethalGlow, (shorterSide / 70) * pixel);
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
    disc(context, at, (Math.sqrt(Number(heads)) * across) / 8, colours.crowd);
  }
  drawSafeGround(context, state, pixel * 0.7, 3 * pixel);
  for (const { at } of state.leaders ?? []) disc(context, at, 2.5 * pixel, colours.crash);
}
