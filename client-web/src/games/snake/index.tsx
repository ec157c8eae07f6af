import { formatNumber } from "../../text/format";
import type { Game } from "../game";
import { score, ticks } from "../measures";
import { colours } from "./colours";
import { snakeText } from "./text";

const body = "M-10 190H62V150H34V108H92V190H166V142H134V84";

function Art() {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <rect width="200" height="220" fill={colours.field} />
      {[20, 50, 80, 110, 140, 170, 200].map((y) => (
        <path key={y} d={`M10 ${y}H200`} stroke={colours.dots} stroke-width="3" stroke-dasharray="0 30" />
      ))}
      <path d={body} stroke={colours.body} stroke-width="19" />
      <path d={body} stroke={colours.spots} stroke-width="7" stroke-dasharray="0 18" />
      <path d="M134 70v-8l-4-4m4 4 4-4" stroke={colours.food} stroke-width="2.5" />
      <circle cx="134" cy="84" r="13" fill={colours.body} />
      <path d="M127.5 82h0m13 0h0" stroke={colours.eye} stroke-width="10" />
      <path d="M126.5 80.5h0m13 0h0" stroke={colours.pupil} stroke-width="5" />
      <circle cx="84" cy="54" r="16" fill={colours.food} />
      <path d="M74.5 52a10 10 0 0 1 6-7" stroke={colours.shine} stroke-width="3.5" />
      <path d="M85 39q2-10 12-9-1 10-12 9" fill={colours.leaf} />
    </g>
  );
}

export const snake: Game = {
  id: "snake",
  name: snakeText.name,
  tagline: snakeText.tagline,
  variants: [
    { id: "classic", ...snakeText.classic },
    { id: "sprint", ...snakeText.sprint },
    { id: "rush", ...snakeText.rush },
    { id: "maze", ...snakeText.maze },
  ],
  measures: [score, ticks],
  together: {
    variant: "arena",
    ...snakeText.arena,
    offers: () => false,
    royale: { id: "royale", ...snakeText.royale },
    measures: [
      { ...ticks, label: snakeText.survived },
      { id: "length", label: snakeText.length, format: formatNumber },
    ],
  },
  runsByItself: true,
  Art,
  loadView: async () => (await import("./view")).view,
  loadPicker: async () => (await import("./picker")).Picker,
};
