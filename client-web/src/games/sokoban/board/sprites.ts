import { artSide, colours, crate, disc, goal, homeBox, inset, looseBox, type Shape, slab } from "../art";

const cross = (r: number) => `M${20 - r} ${20 - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
const frame = slab(1.5, 1.5, 37, 37, 6);
const arrow = "M11 20h17m-7-7 7 7-7 7";

const lockedBox: Shape[] = [
  ...crate(colours.locked),
  [disc(8, 9, 1.3) + disc(32, 9, 1.3) + disc(8, 28, 1.3) + disc(32, 28, 1.3), "#3d5a80"],
  ["M15.8 17v-3a4.2 4.2 0 0 1 8.4 0v3", colours.ink, 2.4],
  [slab(12.5, 17, 15, 11.5, 2.5), "#ffc53d"],
  [slab(12.5, 17, 15, 11.5, 2.5), colours.ink, 1.6],
  ["M20 21v3.5", colours.ink, 2.4],
];

export const figures = {
  box: looseBox,
  home: homeBox,
  locked: lockedBox,
  stuck: [...crate(colours.stuck), inset, ["M20 12.5v6.5m0 5v.01", "#7d160f", 3.6]],
  goal: [["M0 0h40v40H0z", colours.goalFloor], ...goal],
  dead: [[cross(2.6), "#c9a27c", 1.6]],
  shadow: [["M0 0h40v5H0z", "#231a3d24"]],
  reach: [
    [slab(3, 3, 34, 34, 6), "#5a34c92b"],
    [disc(20, 20, 4.5), colours.guide],
  ],
  picked: [
    [frame, colours.guide, 3],
    [slab(3.5, 3.5, 33, 33, 4.5), colours.light, 1.2],
  ],
  flagged: [[frame, colours.keeper, 3]],
  pointed: [[frame, "#5a34c999", 1.6]],
  footprint: [
    [disc(20, 20, 4.5), colours.light],
    [disc(20, 20, 3.2), colours.guide],
  ],
  arrow: [
    [disc(20, 20, 15), colours.light],
    [disc(20, 20, 13.5), colours.guide],
    [arrow, colours.light, 3.4],
  ],
} satisfies Record<string, Shape[]>;

export function newPicture(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Shapes drawn once at one size, to be stamped many times. */
export class Sprites {
  private readonly drawn = new Map<string, HTMLCanvasElement>();

  constructor(readonly side: number) {}

  get(name: string, shapes: () => Shape[]): HTMLCanvasElement {
    const sprite = this.drawn.get(name) ?? this.draw(shapes());
    this.drawn.set(name, sprite);
    return sprite;
  }

  private draw(shapes: Shape[]): HTMLCanvasElement {
    const side = Math.ceil(this.side);
    const context = newPicture(side, side);
    context.scale(side / artSide, side / artSide);
    context.lineCap = context.lineJoin = "round";
    for (const [path, colour, line] of shapes) {
      context.fillStyle = context.strokeStyle = colour;
      context.lineWidth = line ?? 1;
      context[line ? "stroke" : "fill"](new Path2D(path));
    }
    return context.canvas;
  }
}
