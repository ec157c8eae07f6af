import { at, type DemoProps } from "../demo";
import { artSide, colours, goal, homeBox, keeper, looseBox, type Shape } from "./art";
import { ledge, Shapes } from "./shapes";

type Cell = readonly [column: number, row: number];

const beatsPerMove = 2;
const beatsPerRound = 25;
const steps = { r: [1, 0], d: [0, 1], l: [-1, 0], u: [0, -1] } as const;
const solution = ["r", "r", "r", "d", "l", "u", "r", "u", "l"] as const;
const goals: Cell[] = [
  [4, 2],
  [1, 3],
  [1, 1],
];

const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];
const beyond = (cell: Cell, step: Cell): Cell => [cell[0] + step[0], cell[1] + step[1]];

function after(moves: number) {
  let facing: Cell = steps.r;
  let player: Cell = [0, 2];
  let boxes: Cell[] = [
    [1, 2],
    [2, 3],
    [2, 1],
  ];
  for (const move of solution.slice(0, moves)) {
    facing = steps[move];
    player = beyond(player, facing);
    boxes = boxes.map((box) => (same(box, player) ? beyond(box, facing) : box));
  }
  return { facing, player, boxes };
}

function Piece({ cell: [column, row], shapes }: { cell: Cell; shapes: Shape[] }) {
  return (
    <g class="demo-slide" style={at(column * artSide, 20 + row * artSide)}>
      <Shapes shapes={shapes} />
    </g>
  );
}

export function Demo({ beat }: DemoProps) {
  const { facing, player, boxes } = after(Math.floor((beat % beatsPerRound) / beatsPerMove));
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <rect width="200" height="220" fill={colours.floor} />
      <rect width="200" height="20" fill={colours.wall} />
      {[0, 4].map((row) =>
        [0, 1, 2, 3, 4].map((column) => <Piece key={`${column} ${row}`} cell={[column, row]} shapes={ledge} />),
      )}
      {goals.map((cell) => (
        <Piece key={String(cell)} cell={cell} shapes={goal} />
      ))}
      <g key={Math.floor(beat / beatsPerRound)} class="demo-pop">
        {boxes.map((box, index) => (
          <Piece key={index} cell={box} shapes={goals.some((cell) => same(cell, box)) ? homeBox : looseBox} />
        ))}
        <Piece cell={player} shapes={keeper(...facing)} />
      </g>
    </g>
  );
}
