import type { Player } from "../../protocol/common";
import { type Look, lookOf, skinOf } from "./looks";
import "./avatar.css";

/** SVG shapes in the field's units. The head is at `x` and `y`, and faces right. The path goes on from there. */
export function SnakeShape({ look, x, y, path }: { look: Look; x: number; y: number; path: string }) {
  const { body, marking } = skinOf(look);
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round" transform={`translate(${x} ${y})`}>
      <path d={`M0 0${path}`} stroke={body} stroke-width="30" />
      {marking && (
        <path
          d={`M0 0${path}`}
          stroke={marking.colour}
          stroke-width={marking.width}
          stroke-dasharray={marking.dashes.join(" ")}
          stroke-linecap={marking.cap}
        />
      )}
      <circle r="21" fill={body} />
      <path d="M3-10h0m0 20h0" stroke="#fff" stroke-width="17" />
      <path d="M6-10h0m0 20h0" stroke="#0f2f35" stroke-width="9" />
    </g>
  );
}

/** A player's picture, which is their snake. It always stands beside their name, so a screen reader skips it. */
export function Avatar({ player }: { player: Pick<Player, "id" | "look"> }) {
  return (
    <svg class="avatar" viewBox="0 0 120 120" aria-hidden="true">
      <SnakeShape look={lookOf(player)} x={86} y={36} path="H-36a25 25 0 0 0 0 50H4" />
    </svg>
  );
}
