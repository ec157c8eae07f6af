import { LookButton } from "../../pages/look/button";
import type { Game } from "../game";
import { VariantPicker } from "../puzzle/picker";
import { findVariant } from "../variants";
import { colours, grounds } from "./colours";

type Place = [x: number, y: number];

interface Scene {
  ground: { field: string; dots: string };
  /** From the tail to the head, which faces right. */
  body: string;
  head: Place;
  apples: Place[];
  boosting?: boolean;
  figure?: string;
  streaks?: string;
  walls?: string;
}

const scenes: Record<string, Scene> = {
  classic: { ground: grounds.classic, body: "M170 165H110V135H70V165H35V75H105", head: [105, 75], apples: [[155, 60]] },
  sprint: {
    ground: grounds.sprint,
    body: "M25 110V160H115",
    head: [115, 160],
    apples: [
      [165, 160],
      [170, 45],
      [35, 45],
      [110, 30],
    ],
    boosting: true,
    figure: "2:00",
  },
  rush: {
    ground: grounds.rush,
    body: "M60 172H95V140H135",
    head: [135, 140],
    apples: [[165, 40]],
    figure: "×2.4",
    streaks: "M18 172H42M28 156H76M48 140H78",
  },
  maze: {
    ground: grounds.maze,
    body: "M55 175H100V100H130",
    head: [130, 100],
    apples: [[158, 42]],
    walls: "M35 70H70V30M130 35V70H170M165 130H130V170M70 155V130H30",
  },
};

function Picture({ ground, body, head: [x, y], apples, boosting, figure, streaks, walls }: Scene) {
  const skin = boosting ? colours.boosting : colours.body;
  return (
    <svg viewBox="0 0 200 200" style={{ background: ground.field }} aria-hidden="true">
      <text x="100" y="108" fill={ground.dots} font-size="54" font-weight="800" text-anchor="middle">
        {figure}
      </text>
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        {[25, 55, 85, 115, 145, 175].map((row) => (
          <path key={row} d={`M25 ${row}H200`} stroke={ground.dots} stroke-width="3" stroke-dasharray="0 30" />
        ))}
        <path d={walls} stroke={colours.wallEdge} stroke-width="12" />
        <path d={walls} stroke={colours.wall} stroke-width="8" />
        <path d={streaks} stroke={colours.glow} stroke-width="4" />
        {apples.map(([left, top]) => (
          <g key={`${left} ${top}`} transform={`translate(${left} ${top})`}>
            <circle r="12" fill={boosting ? colours.golden : colours.food} />
            <path d="M-7-1a7 7 0 0 1 4-6" stroke={colours.shine} stroke-width="3" />
            <path d="M1-11q2-8 10-7-1 8-10 7" fill={colours.leaf} />
          </g>
        ))}
        <path d={body} stroke={skin} stroke-width="16" />
        <path d={body} stroke={colours.spots} stroke-width="6" stroke-dasharray="0 15" />
        <g transform={`translate(${x} ${y})`}>
          <path d="M10 0h8l4-3m-4 3 4 3" stroke={colours.food} stroke-width="2" />
          <circle r="11" fill={skin} />
          <path d="M2-5.5h0m0 11h0" stroke={colours.eye} stroke-width="9" />
          <path d="M3.5-5.5h0m0 11h0" stroke={colours.pupil} stroke-width="4.5" />
        </g>
      </g>
    </svg>
  );
}

export function Picker({ game }: { game: Game }) {
  const describe = ({ id }: { id: string }) => findVariant(game, id) ?? game.variants[0];
  return (
    <VariantPicker
      game={game}
      tools={<LookButton />}
      offers={({ id }) => id in scenes}
      describe={describe}
      picture={({ id }) => scenes[id] && <Picture {...scenes[id]} />}
      detail={(info) => describe(info).about}
    />
  );
}
