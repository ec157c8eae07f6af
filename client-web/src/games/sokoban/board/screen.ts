import type { State } from "../../../protocol/games/sokoban";
import { reducedMotion } from "../../../ui/hooks/motion";
import type { Point } from "../../geometry";
import { type Ground, stuckBoxes } from "../level";
import type { Placing } from "./camera";
import { Motion, stepsFrom } from "./motion";
import { Painter, type Pieces } from "./painter";
import { Viewport } from "./viewport";

function hintOf(ground: Ground, { player, puzzle }: State): Pieces["hint"] {
  const steps = stepsFrom(ground, player, puzzle.hint ?? []);
  const push = steps.find(({ box }) => box);
  return {
    path: steps.filter(({ box }) => !box).map((step) => step.player.to),
    push: push && { box: push.player.to, to: push.facing },
  };
}

/** A position of a level on a canvas, which moves on to the next. */
export class Screen extends Viewport {
  private readonly motion: Motion;
  private readonly painter: Painter;
  private marks: Pick<Pieces, "stuck" | "picked" | "hint"> = {};

  constructor(canvas: HTMLCanvasElement, squares: HTMLElement, ground: Ground, state: State, small = false) {
    super(canvas, squares, ground, small);
    this.motion = new Motion(ground, state);
    this.painter = new Painter(this.context, ground);
  }

  show(state: State, warn: boolean): void {
    const { ground } = this;
    if (this.motion.follow(state, performance.now(), !reducedMotion.matches)) {
      this.followsFocus = true;
      this.pointed = undefined;
    }
    const stuck = warn ? stuckBoxes(ground, state) : undefined;
    this.marks = { stuck, picked: state.picked, hint: hintOf(ground, state) };
    this.refresh();
  }

  /** The square at a place on the canvas, if one can stand there. */
  floorAt(place: Point): number | undefined {
    const square = this.squareAt(place);
    return square !== undefined && this.ground.isFloor(square) ? square : undefined;
  }

  protected get focus(): Point {
    return this.motion.player;
  }

  protected draw(placing: Placing): void {
    const { player, facing, boxes, pushed } = this.motion;
    this.painter.paint({ player, facing, boxes, pushed, pointed: this.pointed, ...this.marks }, placing);
  }

  protected override paint(): void {
    this.motion.advance(performance.now());
    super.paint();
    if (this.motion.moving) this.refresh();
  }
}
