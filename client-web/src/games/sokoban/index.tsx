import type { Game } from "../game";
import { finish, moves } from "../measures";
import { artSide, colours, goal, homeBox, keeper, looseBox, type Shape } from "./art";
import { brief } from "./brief";
import { measures } from "./measures";
import { ledge, Shapes } from "./shapes";

const artSquares: [column: number, row: number, shapes: Shape[]][] = [
  ...[0, 1, 2, 3].map((column): [number, number, Shape[]] => [column, 0, ledge]),
  [2, 1, homeBox],
  [0.5, 2, keeper(1, 0)],
  [1.4, 2, looseBox],
  [2.6, 2, goal],
  ...[0, 1, 2, 3].map((column): [number, number, Shape[]] => [column, 3.1, ledge]),
];

function Art() {
  return (
    <g transform="translate(-8) scale(1.35)" stroke-linecap="round" stroke-linejoin="round">
      <rect width="160" height="164" fill={colours.floor} />
      {artSquares.map(([column, row, shapes]) => (
        <g key={`${column} ${row}`} transform={`translate(${column * artSide} ${row * artSide})`}>
          <Shapes shapes={shapes} />
        </g>
      ))}
    </g>
  );
}

export const sokoban: Game = {
  id: "sokoban",
  name: brief.name,
  tagline: brief.tagline,
  variants: [{ id: "locking.1", ...brief.firstLevel }],
  measures,
  ranksEachMeasure: true,
  hasStandings: true,
  spoilers: true,
  together: { variant: "classic.6", about: brief.race, measures: [finish, moves] },
  Art,
  loadView: async () => (await import("./view")).view,
  loadLevels: async () => (await import("./levels/pages")).levels,
  choosesLevelFirst: true,
};
