import { formatNumber } from "../../text/format";
import type { Game } from "../game";
import { RobotArt } from "./board/robot-art";
import { colours, symbolColours } from "./colours";
import { gameId } from "./id";
import { brief } from "./text/brief";

function Art() {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <rect width="200" height="220" fill={colours.tile} />
      <g fill="none">
        <path d="M100 120v110M-10 182h220" stroke={colours.belt} stroke-width="34" />
        <path d="m22 174-8 8 8 8m156-16 8 8-8 8" stroke={colours.arrow} stroke-width="5" />
      </g>
      <path d="M97 162H58l-20 20 20 20h39z" fill={symbolColours.b} />
      <path d="M103 162h39l20 20-20 20h-39z" fill={symbolColours.r} />
      <path d="M72 173a9 9 0 1 0 .1 0zm48 1h16v16h-16z" fill={colours.ink} />
      <circle cx="52" cy="62" r="12" fill={symbolColours.b} />
      <rect x="71" y="28" width="22" height="22" rx="3" fill={symbolColours.r} transform="rotate(-14 82 39)" />
      <path d="m120 25 10 26-28-5z" fill={symbolColours.g} />
      <path d="m149 47 14 15-15 14-14-15z" fill={symbolColours.y} />
      <g transform="translate(100 118) scale(2.5)">
        <RobotArt look={{ x: 0, y: 1 }} />
      </g>
    </g>
  );
}

export const manufactoria: Game = {
  id: gameId,
  name: brief.name,
  tagline: brief.tagline,
  variants: [{ id: "accept-all", ...brief.firstLevel }],
  measures: [
    { id: "parts", label: brief.parts, format: formatNumber },
    { id: "time", label: brief.time, format: formatNumber },
  ],
  ranksEachMeasure: true,
  hasStandings: true,
  spoilers: true,
  Art,
  loadView: async () => (await import("./view")).view,
  loadLevels: async () => (await import("./pages")).levels,
  hasEditor: true,
  choosesLevelFirst: true,
  pageForQuery: (query) => (query.has("lvl") || query.has("ctm") ? "open" : undefined),
};
