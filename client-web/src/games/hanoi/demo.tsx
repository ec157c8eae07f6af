import { at, type DemoProps } from "../demo";
import { colours, DiscShape } from "./shapes";

const discs = 4;
const discHeight = 23;
const pegX = (peg: number) => 37 + peg * 63;

type Place = [x: number, y: number];

/** The place of every disc at each beat, as the tower goes once round the pegs: up, across and down for each move. */
function placesByBeat(): Place[][] {
  const pegs = Array.from({ length: discs }, () => 0);
  const resting = () =>
    pegs.map((peg, disc): Place => {
      const beneath = pegs.slice(disc + 1).filter((other) => other === peg).length;
      return [pegX(peg), 198 - (beneath + 0.5) * discHeight];
    });
  const lifted = (disc: number, peg: number) =>
    resting().map((place, other): Place => (other === disc ? [pegX(peg), 66] : place));
  const frames: Place[][] = [];

  function carry(disc: number, from: number, to: number): void {
    if (disc < 0) return;
    const spare = 3 - from - to;
    carry(disc - 1, from, spare);
    pegs[disc] = to;
    frames.push(lifted(disc, from), lifted(disc, to), resting());
    carry(disc - 1, spare, to);
  }

  for (const from of [0, 1, 2]) {
    frames.push(resting(), resting());
    carry(discs - 1, from, (from + 1) % 3);
  }
  return frames;
}

const frames = placesByBeat();

export function Demo({ beat }: DemoProps) {
  return (
    <g stroke-linecap="round">
      <rect width="200" height="220" fill={colours.sky} />
      <path d="M62 42h0m76-4h0M98 20h0m-28 72h0m62-4h0" stroke={colours.rod} stroke-width="3.5" />
      <path d={[0, 1, 2].map((peg) => `M${pegX(peg)} 96v104`).join("")} stroke={colours.rod} stroke-width="7" />
      <rect y="198" width="200" height="22" fill={colours.base} />
      {frames[beat % frames.length]?.map(([x, y], disc) => (
        <g key={disc} class="demo-slide" style={at(x, y)}>
          <DiscShape disc={disc + 1} width={28 + disc * 12.5} height={discHeight} />
        </g>
      ))}
    </g>
  );
}
