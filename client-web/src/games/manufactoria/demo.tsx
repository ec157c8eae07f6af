import { at, type DemoProps } from "../demo";
import { RobotArt } from "./board/robot-art";
import { colours, symbolColours } from "./colours";

const tape = "brrbrbbr";
const beatsPerRobot = 7;
/** The beat on which a robot stands on the branch, and has its first symbol read. */
const branchBeat = 3;

const isBlue = (index: number) => tape[index % tape.length] === "b";

function TapeSymbol({ blue }: { blue: boolean }) {
  if (blue) return <circle r="11" fill={symbolColours.b} />;
  return <rect x="-10" y="-10" width="20" height="20" rx="3" fill={symbolColours.r} />;
}

export function Demo({ beat }: DemoProps) {
  const robot = Math.floor(beat / beatsPerRobot);
  const past = (beat % beatsPerRobot) - branchBeat;
  const way = isBlue(robot) ? -1 : 1;
  const first = past > 0 ? robot + 1 : robot;
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <rect width="200" height="220" fill={colours.tile} />
      <g fill="none" stroke={colours.belt} stroke-width="34">
        <path d="M100 96v86M-10 182h220" />
        <path
          d="m22 174-8 8 8 8m156-16 8 8-8 8M92 118l8 8 8-8m-16 20 8 8 8-8"
          stroke={colours.arrow}
          stroke-width="5"
        />
      </g>
      <path d="M97 162H58l-20 20 20 20h39z" fill={symbolColours.b} />
      <path d="M103 162h39l20 20-20 20h-39z" fill={symbolColours.r} />
      <path d="M72 173a9 9 0 1 0 .1 0zm48 1h16v16h-16z" fill={colours.ink} />
      <rect x="40" y="32" width="120" height="34" rx="12" fill={colours.ink} />
      {[0, 1, 2, 3].map((place) => (
        <g key={first + place} class="demo-slide" style={at(59 + place * 27.5, 49)}>
          <g class="demo-pop">
            <TapeSymbol blue={isBlue(first + place)} />
          </g>
        </g>
      ))}
      <g
        key={`robot ${robot}`}
        class="demo-glide"
        style={past > 0 ? at(100 + way * past * 46, 178, 1.9) : at(100, 178 + past * 24, 1.9)}
      >
        <g class="demo-pop">
          <RobotArt look={past > 0 ? { x: way, y: 0 } : { x: 0, y: 1 }} />
        </g>
      </g>
    </g>
  );
}
