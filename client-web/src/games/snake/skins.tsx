import type { Player } from "../../protocol/common";
import { SnakeShape } from "../../ui/display/avatar";
import { type Look, type Skin, skinOf } from "../../ui/display/looks";
import { colours } from "./colours";
import { distinctLooks } from "./distinct-looks";

const known = new WeakMap<Player[], Look[]>();

function lookAt(players: Player[], seat: number): Look {
  if (!known.has(players)) known.set(players, distinctLooks(players));
  return known.get(players)?.[seat] ?? [0, 0];
}

export const skinAt = (players: Player[], seat: number): Skin => skinOf(lookAt(players, seat));

/** A piece of a seat's snake, to put beside its player's name. */
export function Swatch({ players, seat }: { players: Player[]; seat: number }) {
  return (
    <svg class="snake-swatch" viewBox="0 0 170 50" aria-hidden="true">
      <rect width="170" height="50" rx="25" fill={colours.field} />
      <SnakeShape look={lookAt(players, seat)} x={142} y={25} path="H-114" />
    </svg>
  );
}
