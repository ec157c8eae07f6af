import { at, type DemoProps } from "../demo";
import { boardColour, tileColours } from "./colours";

const beatsPerMove = 2;
const beatsPerRound = 24;

/** The tile at the head of this chain swallows the others in turn, all the way to 2048. */
const chain = [
  [2, 0],
  [1, 0],
  [0, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [2, 2],
  [1, 2],
  [0, 2],
].map(([column = 0, row = 0]) => ({ x: 47 + column * 53, y: 82 + row * 53 }));

const square = { x: -24, y: -24, width: 48, height: 48, rx: 8 };

function Tile({ value }: { value: number }) {
  const { background, color } = tileColours(value);
  return (
    <g key={value} class="demo-pop">
      <rect {...square} fill={background} />
      <text dy=".36em" fill={color} font-size={Math.min(26, 58 / String(value).length)}>
        {value}
      </text>
    </g>
  );
}

export function Demo({ beat }: DemoProps) {
  const time = beat % beatsPerRound;
  const last = chain.length - 1;
  const moves = Math.min(Math.floor(time / beatsPerMove), last);
  const merges = Math.min(Math.floor(Math.max(0, time - 1) / beatsPerMove), last);
  const won = time > (last + 1) * beatsPerMove;
  const head = chain[moves];
  return (
    <g key={Math.floor(beat / beatsPerRound)} text-anchor="middle" font-weight="800">
      <rect width="200" height="220" fill={boardColour} />
      {chain.map(({ x, y }, index) => (
        <g key={index} style={at(x, y)}>
          <rect {...square} fill="#ffffff14" />
          {index > merges && <Tile value={4 << index} />}
        </g>
      ))}
      <g class="demo-slide" style={won || !head ? at(100, 135, 2.6) : at(head.x, head.y)}>
        <Tile value={8 << merges} />
      </g>
    </g>
  );
}
