import type { Peg } from "../../protocol/games/hanoi";
import { clamp, type Point } from "../geometry";

/** In the units of the tower's picture. */
export const viewBox = { width: 600, height: 480, floor: 414 };
export const aspect = viewBox.width / viewBox.height;

const pegPitch = 194;
const widestDisc = 184;

export const pegX = (peg: Peg): number => viewBox.width / 2 + (peg - 1) * pegPitch;

export const pegAt = (x: number): Peg => clamp(Math.round((x - pegX(0)) / pegPitch), 0, 2);

export interface Layout {
  discHeight: number;
  pegTop: number;
  /** The height at which a disc clears the pegs. */
  liftY: number;
  discWidth(disc: number): number;
  restY(level: number): number;
}

export function layoutFor(discs: number): Layout {
  const discHeight = Math.min(46, 306 / discs, 18 + 150 / discs);
  const pegTop = viewBox.floor - Math.max(230, discs * discHeight + 34);
  const taper = Math.min(36, (widestDisc - 44) / discs + 1);
  return {
    discHeight,
    pegTop,
    liftY: pegTop - discHeight / 2 - 14,
    discWidth: (disc) => widestDisc - (discs - disc) * taper,
    restY: (level) => viewBox.floor - (level + 0.5) * discHeight,
  };
}

/** The way from one place to another: up off a peg, across, and down. */
export function route(from: Point, to: Point, liftY: number): Point[] {
  if (from.x === to.x) return [from, to];
  const onPeg = from.x === pegX(pegAt(from.x));
  return [from, ...(onPeg ? [{ x: from.x, y: liftY }] : []), { x: to.x, y: liftY }, to];
}
