import type { Game } from "../game";
import { moves, score } from "../measures";
import { boardColour, tileColours } from "./colours";
import { text2048 } from "./text";
import { namedVariants } from "./variants";

const pile = [
  { value: 128, x: 40, y: 184, side: 52, tilt: 0 },
  { value: 512, x: 100, y: 184, side: 52, tilt: 0 },
  { value: 8, x: 160, y: 184, side: 52, tilt: 0 },
  { value: 32, x: 42, y: 127, side: 52, tilt: -4 },
  { value: 2048, x: 122, y: 111, side: 80, tilt: 5 },
  { value: 2, x: 74, y: 48, side: 40, tilt: -16 },
];

function Art() {
  return (
    <g text-anchor="middle" font-weight="800">
      <rect width="200" height="220" fill={boardColour} />
      {pile.map(({ value, x, y, side, tilt }) => {
        const { background, color } = tileColours(value);
        return (
          <g key={value} transform={`translate(${x} ${y}) rotate(${tilt}) scale(${side / 52})`}>
            <rect x="-26" y="-26" width="52" height="52" rx="8" fill={background} />
            <text dy=".36em" fill={color} font-size={Math.min(28, 62 / String(value).length)}>
              {value}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export const game2048: Game = {
  id: "2048",
  name: text2048.name,
  tagline: text2048.tagline,
  variants: namedVariants,
  measures: [score, moves],
  together: { variant: "classic", about: text2048.race, measures: [score, moves] },
  Art,
  loadView: async () => (await import("./view")).view,
  loadLevels: async () => (await import("./levels")).levels,
};
