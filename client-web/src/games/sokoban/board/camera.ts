import { clamp, type Point } from "../../geometry";
import type { Ground } from "../level";

/** Sides of a square, in CSS pixels. A board that would be drawn below `playable` starts zoomed in to `roomy`. */
const sides = { playable: 15, roomy: 30, largest: 104 };
/** In squares: the border around a board, and how much is kept in view around the player. */
const border = 0.4;
const lookAhead = 3.5;

/** Where a board lies in a picture, in that picture's pixels. */
export interface Placing {
  left: number;
  top: number;
  side: number;
}

/** Which part of the board is on screen, and how large. */
export class Camera {
  private width = 0;
  private height = 0;
  private centre: Point = { x: 0, y: 0 };
  /** Undefined while the whole board is shown, whatever the window's size. */
  private chosenSide?: number;

  /** A `small` picture is not played on, so it shows the whole board however tiny the squares. */
  constructor(
    private readonly ground: Pick<Ground, "width" | "height">,
    private readonly small = false,
  ) {}

  private get wholeSide(): number {
    const { width, height } = this.ground;
    return Math.min(this.width / (width + 2 * border), this.height / (height + 2 * border), sides.largest);
  }

  private get side(): number {
    return Math.max(this.chosenSide ?? 0, this.wholeSide);
  }

  /** The board is too large to play whole, or the player has zoomed in. */
  get roams(): boolean {
    return this.wholeSide < sides.playable || this.side > this.wholeSide;
  }

  resize(width: number, height: number, player: Point): void {
    const first = this.width === 0;
    this.width = width;
    this.height = height;
    if (first && this.roams && !this.small) this.chosenSide = sides.roomy;
    this.centreOn(first ? { x: player.x + 0.5, y: player.y + 0.5 } : this.centre);
  }

  /** Squares get a whole number of pixels, so that no seams show, unless they are too small for that to matter. */
  placing(pixelRatio: number): Placing {
    const exact = this.side * pixelRatio;
    const side = exact < 8 ? exact : Math.floor(exact);
    return {
      left: Math.round((this.width * pixelRatio) / 2 - this.centre.x * side),
      top: Math.round((this.height * pixelRatio) / 2 - this.centre.y * side),
      side,
    };
  }

  pan(dx: number, dy: number): void {
    this.centreOn({ x: this.centre.x - dx / this.side, y: this.centre.y - dy / this.side });
  }

  /** What is under `pivot` stays there. */
  zoom(factor: number, pivot: Point): void {
    const dx = pivot.x - this.width / 2;
    const dy = pivot.y - this.height / 2;
    const before = this.side;
    const wanted = Math.min(before * factor, sides.largest);
    this.chosenSide = wanted > this.wholeSide ? wanted : undefined;
    const shift = 1 / before - 1 / this.side;
    this.centreOn({ x: this.centre.x + dx * shift, y: this.centre.y + dy * shift });
  }

  showWhole(): void {
    this.chosenSide = undefined;
    this.centreOn(this.centre);
  }

  keepInView({ x, y }: Point): void {
    const near = (centre: number, target: number, pixels: number) => {
      const slack = Math.max(0, pixels / this.side / 2 - lookAhead);
      return clamp(centre, target + 0.5 - slack, target + 0.5 + slack);
    };
    this.centreOn({ x: near(this.centre.x, x, this.width), y: near(this.centre.y, y, this.height) });
  }

  private centreOn({ x, y }: Point): void {
    const within = (centre: number, squares: number, pixels: number) => {
      const half = Math.min(pixels / this.side / 2 - border, squares / 2);
      return clamp(centre, half, squares - half);
    };
    if (this.side === 0) return;
    this.centre = { x: within(x, this.ground.width, this.width), y: within(y, this.ground.height, this.height) };
  }
}
