import type { Player } from "../../protocol/common";

export type Look = NonNullable<Player["look"]>;

/** A line along the body. Its dashes are in the field's units, from the head, and long enough to see on a phone. */
export interface Stroke {
  colour: string;
  width: number;
  dashes: number[];
  cap: "butt" | "round";
}

export interface Skin {
  body: string;
  marking?: Stroke;
}

const white = "#f2f2ea";
const dark = "#10202bcc";
const light = "#ffffff";
const lightOnWhite = "#e8503f";

// The server stores places in these two lists, so their order is fixed.
export const lookColours = [
  "#5fe39b",
  "#ffc93d",
  "#4aa8ff",
  "#ff8fcf",
  "#ff8a33",
  white,
  "#a37bff",
  "#4fe0e8",
  "#f2475b",
  "#c3ec3c",
  "#d4a877",
  "#1fb39f",
];

export const lookPatterns: (Stroke | undefined)[] = [
  undefined,
  { colour: dark, width: 24, dashes: [0, 30, 14, 0], cap: "butt" },
  { colour: light, width: 17, dashes: [0, 42], cap: "round" },
  { colour: dark, width: 9, dashes: [], cap: "butt" },
  { colour: light, width: 30, dashes: [0, 45, 35, 0], cap: "butt" },
  { colour: dark, width: 17, dashes: [0, 42], cap: "round" },
  { colour: light, width: 10, dashes: [], cap: "butt" },
  { colour: dark, width: 10, dashes: [0, 30, 34, 0], cap: "butt" },
];

/** Until a player chooses, their look follows from their id. */
export function lookOf({ id, look }: Pick<Player, "id" | "look">): Look {
  if (look) return look;
  let hash = 0;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 0;
  return [(hash >>> 8) % lookColours.length, hash >>> 29];
}

export function skinOf([colour, pattern]: Look): Skin {
  const body = lookColours[colour] ?? white;
  const marking = lookPatterns[pattern];
  return {
    body,
    marking: body === white && marking?.colour === light ? { ...marking, colour: lightOnWhite } : marking,
  };
}
