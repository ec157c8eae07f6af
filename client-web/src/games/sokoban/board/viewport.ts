import type { Direction } from "../../../protocol/common";
import { Store } from "../../../state/store";
import type { Point } from "../../geometry";
import type { Ground } from "../level";
import { Camera, type Placing } from "./camera";

/** A board on a canvas, which can be zoomed and panned. It is drawn only when something has changed. */
export abstract class Viewport {
  readonly roams = new Store(false);
  protected readonly context: CanvasRenderingContext2D;
  protected pointed?: number;
  protected followsFocus = false;
  private readonly camera: Camera;
  private readonly observer = new ResizeObserver(() => this.resize());
  private pixelRatio = 1;
  private request?: number;

  /** `squares` is an element that is kept exactly over the board's grid. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly squares: HTMLElement,
    protected ground: Ground,
    small = false,
  ) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.context = context;
    this.camera = new Camera(ground, small);
    this.observer.observe(canvas);
  }

  /** What the view starts on and follows, such as the player. */
  protected abstract readonly focus: Point;

  protected abstract draw(placing: Placing): void;

  close(): void {
    this.observer.disconnect();
    if (this.request) cancelAnimationFrame(this.request);
  }

  /** The column and row at a place on the canvas, which may be off the board. */
  pointAt({ x, y }: Point): Point {
    const { left, top, side } = this.camera.placing(this.pixelRatio);
    return { x: Math.floor((x * this.pixelRatio - left) / side), y: Math.floor((y * this.pixelRatio - top) / side) };
  }

  squareAt(place: Point): number | undefined {
    const square = this.ground.squareAt(this.pointAt(place));
    return square < 0 ? undefined : square;
  }

  point(square: number | undefined): void {
    if (square === this.pointed) return;
    this.pointed = square;
    this.refresh();
  }

  pan(dx: number, dy: number): void {
    this.followsFocus = false;
    this.camera.pan(dx, dy);
    this.refresh();
  }

  /** By half of what is shown. */
  look(to: Direction): void {
    const [x, y] = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    const moved = { left: [x, 0], right: [-x, 0], up: [0, y], down: [0, -y] } as const;
    this.pan(moved[to][0], moved[to][1]);
  }

  /** Without a pivot, it closes in on the focus. */
  zoom(factor: number, pivot?: Point): void {
    this.camera.zoom(factor, pivot ?? { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 });
    this.followsFocus = !pivot;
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
    this.camera.resize(width, height, this.focus);
    this.canvas.width = Math.round(width * this.pixelRatio);
    this.canvas.height = Math.round(height * this.pixelRatio);
    // Resizing wipes a canvas, so waiting for the next refresh would flash.
    this.paint();
  }

  protected refresh(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.paint();
    });
  }

  protected paint(): void {
    const { camera, ground } = this;
    if (this.followsFocus) camera.keepInView(this.focus);
    const placing = camera.placing(this.pixelRatio);
    if (placing.side === 0) return;
    this.draw(placing);

    const pixels = (length: number) => `${length / this.pixelRatio}px`;
    Object.assign(this.squares.style, {
      left: pixels(placing.left),
      top: pixels(placing.top),
      width: pixels(placing.side * ground.width),
      height: pixels(placing.side * ground.height),
    });
    if (this.roams.value !== camera.roams) this.roams.set(camera.roams);
  }
}
