import { colours } from "./colours";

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

const dark = "#10202b";
const light = "#ffffff";

/** By seat. No two have the same pattern, so that they can be told apart without their colours. */
const arenaSkins: [Skin, ...Skin[]] = [
  { body: colours.body },
  { body: "#ffc53d", marking: { colour: "#6b3d00", width: 24, dashes: [0, 30, 20, 0], cap: "butt" } },
  { body: "#4aa8ff", marking: { colour: light, width: 19, dashes: [0, 48], cap: "round" } },
  { body: "#ff8fcf", marking: { colour: dark, width: 10, dashes: [], cap: "butt" } },
  { body: "#ff7a33", marking: { colour: light, width: 30, dashes: [0, 60, 60, 0], cap: "butt" } },
  { body: "#f2f2ea", marking: { colour: dark, width: 18, dashes: [0, 66], cap: "round" } },
  { body: "#a37bff", marking: { colour: light, width: 11, dashes: [], cap: "butt" } },
  { body: "#4fe0e8", marking: { colour: dark, width: 14, dashes: [0, 34, 52, 0], cap: "butt" } },
];

export const soloSkin: Skin = {
  body: colours.body,
  marking: { colour: colours.spots, width: 11, dashes: [0, 30], cap: "round" },
};

export const skinOf = (seat: number): Skin => arenaSkins[seat] ?? arenaSkins[0];

/** A piece of a seat's snake, to put beside its player's name. */
export function Swatch({ seat }: { seat: number }) {
  const { body, marking } = skinOf(seat);
  const path = "M140 25H28";
  return (
    <svg class="snake-swatch" viewBox="0 0 170 50" aria-hidden="true">
      <rect width="170" height="50" rx="25" fill={colours.field} />
      <path d={path} stroke={body} stroke-width="30" stroke-linecap="round" />
      {marking && (
        <path
          d={path}
          stroke={marking.colour}
          stroke-width={marking.width}
          stroke-dasharray={marking.dashes.join(" ")}
          stroke-linecap={marking.cap}
        />
      )}
      <circle cx="142" cy="25" r="19" fill={body} />
      <path d="M147 16h0m0 18h0" stroke={colours.pupil} stroke-width="9" stroke-linecap="round" />
    </svg>
  );
}
