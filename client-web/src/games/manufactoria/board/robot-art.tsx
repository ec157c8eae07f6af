import type { Cell } from "../../../protocol/games/manufactoria";
import { colours } from "../colours";

/** Centred on the origin, and a little smaller than a cell. Its eyes turn towards `look`. */
export function RobotArt({ look }: { look: Cell }) {
  return (
    <g stroke={colours.ink} stroke-width="1.5">
      <path d="M0-9v-5" stroke={colours.robot} />
      <circle cy="-15" r="2.8" fill={colours.gold} />
      <rect x="-15" y="-3" width="30" height="9" rx="2.5" fill={colours.gold} />
      <rect x="-12" y="-10" width="24" height="23" rx="7" fill={colours.robot} />
      <rect x="-8" y="-5" width="16" height="10" rx="4.5" fill={colours.ink} />
      <path
        d={`M${look.x * 1.8 - 3.5} ${look.y * 1.5 - 0.5}v1m7-1v1`}
        stroke="#7ff0e0"
        stroke-width="3.4"
        stroke-linecap="round"
      />
      <path d="M-3 9h6" stroke-linecap="round" />
    </g>
  );
}
