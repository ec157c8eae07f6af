import type { Direction } from "../../../protocol/common";
import type { Point } from "../../geometry";
import { colours, keeper, wall } from "../art";
import { type Ground, offsets } from "../level";
import type { Placing } from "./camera";
import { figures, newPicture, Sprites } from "./sprites";

/** With smaller squares than this, or more of them in view, each is one flat colour. */
const detail = { smallestSide: 8, mostSquares: 4000 };

type BoxLook = "box" | "home" | "locked" | "stuck";

export interface Pieces {
  /** A half-made level may have none. */
  player?: Point;
  facing: Direction;
  boxes: Iterable<number>;
  pushed?: { from: number; at: Point };
  /** Undefined with the warnings off, when dead squares go unmarked too. */
  stuck?: Set<number>;
  picked?: { box: number; reach: number[] };
  pointed?: number;
  /** Squares with something wrong. */
  flagged?: number[];
  hint?: { path: number[]; push?: { box: number; to: Direction } };
}

/** Draws one level. It touches only the squares in view, so a huge board costs no more than a screenful. */
export class Painter {
  private sprites = new Sprites(0);
  private placing: Placing = { left: 0, top: 0, side: 0 };
  private plan?: HTMLCanvasElement;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly ground: Ground,
  ) {}

  paint(pieces: Pieces, placing: Placing): void {
    const { context, ground } = this;
    const { left, top, side } = placing;
    const { width, height } = context.canvas;
    this.placing = placing;
    if (this.sprites.side !== side) this.sprites = new Sprites(side);
    const first = { x: Math.max(0, Math.floor(-left / side)), y: Math.max(0, Math.floor(-top / side)) };
    const end = { x: Math.min(ground.width, (width - left) / side), y: Math.min(ground.height, (height - top) / side) };
    const flat = side < detail.smallestSide || (end.x - first.x) * (end.y - first.y) > detail.mostSquares;

    context.fillStyle = colours.outside;
    context.fillRect(0, 0, width, height);
    this.plan ??= this.drawPlan();
    context.imageSmoothingEnabled = side < 1;
    context.drawImage(this.plan, left, top, ground.width * side, ground.height * side);
    for (let y = first.y; y < end.y && !flat; y++) {
      for (let x = first.x; x < end.x; x++) this.paintSquare({ x, y }, pieces);
    }
    this.paintPieces(pieces, flat);
  }

  /** One pixel for each square. */
  private drawPlan(): HTMLCanvasElement {
    const { ground } = this;
    const plan = newPicture(ground.width, ground.height);
    for (let square = 0; square < ground.width * ground.height; square++) {
      const { x, y } = ground.pointOf(square);
      if (ground.isWall(square)) plan.fillStyle = colours.wall;
      else if (ground.isGoal(square)) plan.fillStyle = colours.goal;
      else if (ground.isFloor(square)) plan.fillStyle = (x + y) % 2 ? colours.otherFloor : colours.floor;
      else continue;
      plan.fillRect(x, y, 1, 1);
    }
    return plan.canvas;
  }

  private paintSquare(at: Point, { stuck }: Pieces): void {
    const { ground } = this;
    const square = ground.squareAt(at);
    const isOpen = (to: Direction) => !ground.isWall(ground.beside(square, to));
    if (ground.isWall(square)) {
      const open = { up: isOpen("up"), down: isOpen("down"), left: isOpen("left"), right: isOpen("right") };
      const sprite = this.sprites.get(`wall ${Object.values(open)}`, () => wall(open));
      this.place(sprite, at);
    } else if (ground.isFloor(square)) {
      if (ground.isGoal(square)) this.stamp("goal", at);
      if (!isOpen("up")) this.stamp("shadow", at);
      if (stuck && ground.isDead(square)) this.stamp("dead", at);
    }
  }

  private paintPieces(pieces: Pieces, flat: boolean): void {
    const { player, facing, boxes, pushed, picked, pointed, hint } = pieces;
    const mark = (name: keyof typeof figures, square: number) => this.stamp(name, this.ground.pointOf(square));
    const paintBox = (look: BoxLook, at: Point) => (flat ? this.fill(colours[look], at) : this.stamp(look, at));
    for (const square of picked?.reach ?? []) mark("reach", square);
    for (const square of hint?.path ?? []) mark("footprint", square);
    for (const box of boxes) if (box !== pushed?.from) paintBox(this.lookOf(box, pieces), this.ground.pointOf(box));
    if (pushed) paintBox("box", pushed.at);
    for (const square of pieces.flagged ?? []) mark("flagged", square);
    if (picked) mark("picked", picked.box);
    if (pointed !== undefined) mark("pointed", pointed);

    const { x, y } = offsets[facing];
    const sprite = this.sprites.get(facing, () => keeper(x, y));
    if (player && flat) this.fill(colours.keeper, player, Math.max(0, 3 - this.placing.side / 2));
    else if (player) this.place(sprite, player);
    if (hint?.push) this.paintArrow(this.ground.pointOf(hint.push.box), offsets[hint.push.to]);
  }

  private lookOf(box: number, { stuck }: Pieces): BoxLook {
    if (this.ground.isGoal(box)) return this.ground.setup.rule === "locking" ? "locked" : "home";
    return stuck?.has(box) ? "stuck" : "box";
  }

  /** On the edge that the box is to cross. */
  private paintArrow(box: Point, way: Point): void {
    const { context } = this;
    const { left, top, side } = this.placing;
    const sprite = this.sprites.get("arrow", () => figures.arrow);
    context.save();
    context.translate(left + (box.x + (1 + way.x) / 2) * side, top + (box.y + (1 + way.y) / 2) * side);
    context.rotate(Math.atan2(way.y, way.x));
    context.imageSmoothingEnabled = true;
    context.drawImage(sprite, -0.4 * side, -0.4 * side, 0.8 * side, 0.8 * side);
    context.restore();
  }

  private stamp(name: keyof typeof figures, at: Point): void {
    const sprite = this.sprites.get(name, () => figures[name]);
    this.place(sprite, at);
  }

  private place(sprite: HTMLCanvasElement, at: Point): void {
    const { left, top, side } = this.placing;
    const { width, height } = this.context.canvas;
    const x = Math.round(left + at.x * side);
    const y = Math.round(top + at.y * side);
    if (x > -side && y > -side && x < width && y < height) this.context.drawImage(sprite, x, y);
  }

  private fill(colour: string, { x, y }: Point, swell = 0): void {
    const { left, top, side } = this.placing;
    this.context.fillStyle = colour;
    this.context.fillRect(left + x * side - swell, top + y * side - swell, side + 2 * swell, side + 2 * swell);
  }
}
