import type { Cell, Colour, Letter, Part } from "../../../protocol/games/manufactoria";
import { east, type Heading, isHorizontal, north, south, turned, west } from "./cells";

/** A conveyor, a writer, or one half of a crossing. */
export interface Lane {
  heading: Heading;
  writes?: Colour;
}

/** A way out of a branch. The fall-through reads nothing. */
export interface Side {
  heading: Heading;
  reads?: Colour;
}

const branchColours = { p: ["b", "r"], q: ["y", "g"] } as const;
/** Added to a branch's `f`, it swaps the two coloured sides. */
const swapped = 4;

export const isBranch = (letter: Letter): letter is "p" | "q" => letter === "p" || letter === "q";

export function lanesOf({ letter, f, h, v }: Part): Lane[] {
  if (isBranch(letter)) return [];
  if (letter !== "i") return [{ heading: turned(f, 0), writes: letter === "c" ? undefined : letter }];
  return [
    { heading: [3, 4, 5, 7].includes(f) ? east : west, writes: h },
    { heading: [1, 5, 6, 7].includes(f) ? south : north, writes: v },
  ];
}

export function sidesOf({ letter, f }: Part): Side[] {
  if (!isBranch(letter)) return [];
  const [first, second] = branchColours[letter];
  const heading = turned(f, f < swapped ? 1 : 3);
  return [{ heading, reads: first }, { heading: turned(heading, 2), reads: second }, { heading: turned(f, 0) }];
}

export const waysOut = (part: Part): Heading[] => [...lanesOf(part), ...sidesOf(part)].map(({ heading }) => heading);

/** One lane makes a conveyor or a writer, and two at right angles a crossing. */
export function fromLanes({ x, y }: Cell, lane: Lane, across?: Lane): Part {
  if (!across) return { letter: lane.writes ?? "c", x, y, f: lane.heading };
  const [h, v] = isHorizontal(lane.heading) ? [lane, across] : [across, lane];
  const [northwards, southwards] = h.heading === east ? [3, 5] : [0, 1];
  return { letter: "i", x, y, f: v.heading === south ? southwards : northwards, h: h.writes, v: v.writes };
}

export const laneAcross = (part: Part | undefined, heading: Heading): Lane | undefined =>
  part && lanesOf(part).find((lane) => isHorizontal(lane.heading) !== isHorizontal(heading));

export const laneAlong = (part: Part | undefined, heading: Heading) => laneAcross(part, turned(heading, 1));

/** How the picked part is held. */
export interface Pose {
  heading: Heading;
  mirrored: boolean;
}

export function posed(letter: Letter, { x, y }: Cell, { heading, mirrored }: Pose): Part {
  if (letter === "i") return fromLanes({ x, y }, { heading }, { heading: turned(heading, mirrored ? 1 : 3) });
  return { letter, x, y, f: isBranch(letter) && mirrored ? heading + swapped : heading };
}

export function poseOf(part: Part): Pose {
  const [lane, across] = lanesOf(part);
  if (lane && across) return { heading: lane.heading, mirrored: across.heading === turned(lane.heading, 1) };
  return { heading: turned(part.f, 0), mirrored: part.f >= swapped };
}

function redirected(part: Part, redirect: (heading: Heading) => Heading, swapsSides: boolean): Part {
  const [lane, across] = lanesOf(part).map(({ heading, writes }) => ({ heading: redirect(heading), writes }));
  if (lane) return fromLanes(part, lane, across);
  const { heading, mirrored } = poseOf(part);
  return posed(part.letter, part, { heading: redirect(heading), mirrored: mirrored !== swapsSides });
}

export const turnedPart = (part: Part) => redirected(part, (heading) => turned(heading, 1), false);

/** Left for right. */
export const mirroredPart = (part: Part) =>
  redirected(part, (heading) => (isHorizontal(heading) ? turned(heading, 2) : heading), true);

export const isWellFormed = ({ letter, f, h, v }: Part) =>
  letter === "i" || (!h && !v && (isBranch(letter) || f < swapped));

export const fitsLevel = ({ letter, h, v }: Part, allowed: Letter[]) =>
  [letter, h, v].every((needed) => needed === undefined || allowed.includes(needed));
