/** An SVG path in a square of `artSide` units. With a `line` width it is stroked, and otherwise filled. */
export type Shape = [path: string, colour: string, line?: number];

export const artSide = 40;

export const colours = {
  outside: "#2a1f4f",
  ink: "#231a3d",
  floor: "#f8ebcf",
  otherFloor: "#f2e1be",
  wall: "#8672cf",
  mortar: "#705cb8",
  wallFace: "#4f3f8f",
  goal: "#17936b",
  goalFloor: "#cdebc6",
  box: "#f7a93b",
  home: "#4fd39a",
  locked: "#8fb6d9",
  stuck: "#ff7b6b",
  keeper: "#e8503f",
  guide: "#5a34c9",
  light: "#fffcf4",
};

export const slab = (x: number, y: number, width: number, height: number, r: number): string =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}z`;

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const shade = "#231a3d38";

export const crate = (colour: string): Shape[] => [
  [slab(3, 3, 34, 34, 5), colour],
  ["M3 30q0 2 5 2h24q5 0 5-2v2q0 5-5 5H8q-5 0-5-5z", shade],
  ["M8 6.2h24", "#ffffff80", 1.4],
  [slab(3, 3, 34, 34, 5), colours.ink, 1.8],
];

const panel = slab(9, 9, 22, 18.5, 2);
export const inset: Shape = [panel, "#ffffff59"];

export const looseBox: Shape[] = [
  ...crate(colours.box),
  [panel, "#d9822b"],
  ["m11.5 11.5 17 13.5m0-13.5-17 13.5", "#ffc56b", 3.6],
  [panel, "#8a4a1c", 1.3],
];

export const homeBox: Shape[] = [...crate(colours.home), inset, ["m14 18.5 4.5 4.5 8-9", "#0b5c42", 3.2]];

export const goal: Shape[] = [
  [slab(9, 9, 22, 22, 5), "#4fd39a4d"],
  [slab(9, 9, 22, 22, 5), colours.goal, 2],
  [disc(20, 20, 3.5), colours.goal],
];

/** The player, who looks along `dx` and `dy`. */
export function keeper(dx: number, dy: number): Shape[] {
  const x = 20 + 3 * dx;
  const body = slab(7, 5, 26, 29, 12);
  const peak = slab(8 + 4 * dx, 13, 24, 4, 2);
  const eyes = (r: number, lookX: number, lookY: number) =>
    disc(x - 5 + lookX, 22.5 + lookY, r) + disc(x + 5 + lookX, 22.5 + lookY, r);
  return [
    [slab(7, 33, 26, 6, 3), shade],
    [slab(11, 31, 7.5, 6, 2.5) + slab(21.5, 31, 7.5, 6, 2.5), colours.ink],
    [body, "#62c8ff"],
    ["M7 16Q7.5 5 19 5h2q11.5 0 12 11z", colours.keeper],
    [body, colours.ink, 1.8],
    [disc(x, 9.5, 1.8), "#ffc53d"],
    [peak, "#ff8273"],
    [peak, colours.ink, 1.5],
    [eyes(3.7, 0, 0), colours.light],
    [eyes(2, 1.4 * dx, 1.4 * dy), colours.ink],
    [`M${x - 2.5} 28.5q2.5 2 5 0`, colours.ink, 1.3],
  ];
}

interface Edges {
  up: boolean;
  down: boolean;
  left: boolean;
  right: boolean;
}

/** Walls join their neighbours, and have an outline only on their `open` edges. */
export function wall(open: Edges): Shape[] {
  const edges = [open.up && "M0 0h40", open.down && "M0 40h40", open.left && "M0 0v40", open.right && "M40 0v40"];
  const face: Shape[] = [
    ["M0 30h40v10H0z", colours.wallFace],
    ["M0 30h40", "#a897e6", 1.2],
  ];
  return [
    ["M0 0h40v40H0z", colours.wall],
    ["M0 10h40M0 30h40M10 0v10m0 20v10m20-30v20", colours.mortar, 1.4],
    ...(open.down ? face : []),
    [edges.filter(Boolean).join(""), colours.ink, 3],
  ];
}
