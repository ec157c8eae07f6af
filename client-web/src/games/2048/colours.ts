interface TileColours {
  background: string;
  color: string;
}

export const boardColour = "#33265c";

const darkInk = "#231a3d";
/** From 2 to 2048, under dark digits. */
const bright = [
  "#fdf3e1",
  "#fbd9a5",
  "#ffab70",
  "#ff8273",
  "#ff8fc0",
  "#d29bff",
  "#9aa8ff",
  "#62c8ff",
  "#4fe0d0",
  "#9be564",
  "#ffc53d",
];

/** Past 2048 the tiles turn deep, each a golden angle of hue from the last, so that no value repeats a colour. */
export function tileColours(value: number): TileColours {
  const step = Math.log2(value) - 1;
  const background = bright[step];
  if (background) return { background, color: darkInk };
  return { background: `hsl(${Math.round((step - bright.length) * 137.5 + 345) % 360} 85% 25%)`, color: "#ffffff" };
}
