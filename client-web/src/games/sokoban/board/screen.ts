import type { Direction } from "../../../protocol/common";
import type { State } from "../../../protocol/games/sokoban";
import { Store } from "../../../state/store";
import { reducedMotion } from "../../../ui/hooks/motion";
import { type Ground, type Point, stuckBoxes } from "../level";
import { Camera } from "./camera";
import { Motion, stepsFrom } from "./motion";
import { Painter, type Pieces } from "./painter";

function hintOf(ground: Ground, { player, puzzle }: State): Pieces["hint"] {
  const steps = stepsFrom(ground, player, puzzle.hint ?? []);
  const push = steps.find(({ box }) => box);
  return {
    path: steps.filter(({ box }) => !box).map((step) => step.player.to),
    push: push && { box: push.player.to, to: push.facing },
  };
}

/** A board on a canvas. It is drawn only when something has changed or is moving. */
export class Screen {
  readonly roams = new Store(false);
  private readonly camera: Camera;
  private readonly motion: Motion;
  private readonly painter: Painter;
  private readonly observer = new ResizeObserver(() => this.resize());
  private marks: Pick<Pieces, "stuck" | "picked" | "hint"> = {};
  private pointed?: number;
  private followsPlayer = false;
  private pixelRatio = 1;
  private request?: number;

  /** `squares` is an element that is kept exactly over the board's grid. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly squares: HTMLElement,
    private readonly ground: Ground,
    state: State,
    small = false,
  ) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.camera = new Camera(ground, small);
    this.motion = new Motion(ground, state);
    this.painter = new Painter(context, ground);
    this.observer.observe(canvas);
  }

  close(): void {
    this.observer.disconnect();
    if (this.request) cancelAnimationFrame(this.request);
  }

  show(state: State, warn: boolean): void {
    const { ground } = this;
    if (this.motion.follow(state, performance.now(), !reducedMotion.matches)) {
      this.followsPlayer = true;
      this.pointed = undefined;
    }
    const stuck = warn ? stuckBoxes(ground, state) : undefined;
    this.marks = { stuck, picked: state.picked, hint: hintOf(ground, state) };
    this.refresh();
  }

  /** The square at a place on the canvas, if one can stand there. */
  floorAt({ x, y }: Point): number | undefined {
    const { left, top, side } = this.camera.placing(this.pixelRatio);
    const square = this.ground.squareAt({
      x: (x * this.pixelRatio - left) / side,
      y: (y * this.pixelRatio - top) / side,
    });
    return this.ground.isFloor(square) ? square : undefined;
  }

  point(square: number | undefined): void {
    if (square === this.pointed) return;
    this.pointed = square;
    this.refresh();
  }

  pan(dx: number, dy: number): void {
    this.followsPlayer = false;
    this.camera.pan(dx, dy);
    this.refresh();
  }

  /** By half of what is shown. */
  look(to: Direction): void {
    const [x, y] = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    const moved = { left: [x, 0], right: [-x, 0], up: [0, y], down: [0, -y] } as const;
    this.pan(moved[to][0], moved[to][1]);
  }

  /** Without a pivot, it closes in on the player. */
  zoom(factor: number, pivot?: Point): void {
    this.camera.zoom(factor, pivot ?? { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 });
    this.followsPlayer = !pivot;
    this.refresh();
  }

  showWhole(): void {
    this.camera.showWhole();
    this.refresh();
  }

  private resize(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    this.pixelRatio = devicePixelRatio;
    this.camera.resize(width, height, this.motion.player);
    this.canvas.width = Math.round(width * this.pixelRatio);
    this.canvas.height = Math.round(height * this.pixelRatio);
    // Resizing wipes a canvas, so waiting for the next refresh would flash.
    this.paint();
  }

  private refresh(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.paint();
    });
  }

  private paint(): void {
    const { camera, motion, ground } = this;
    motion.advance(performance.now());
    const { player, facing, boxes, pushed, moving } = motion;
    if (this.followsPlayer) camera.keepInView(player);
    const placing = camera.placing(this.pixelRatio);
    if (placing.side === 0) return;
    this.painter.paint({ player, facing, boxes, pushed, pointed: this.pointed, ...this.marks }, placing);

    const pixels = (length: number) => `${length / this.pixelRatio}px`;
    Object.assign(this.squares.style, {
      left: pixels(placing.left),
      top: pixels(placing.top),
      width: pixels(placing.side * ground.width),
      height: pixels(placing.side * ground.height),
    });
    if (this.roams.value !== camera.roams) this.roams.set(camera.roams);
    if (moving) this.refresh();
  }
}
