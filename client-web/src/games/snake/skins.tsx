import type { Player } from "../../protocol/common";
import { SnakeShape } from "../../ui/display/avatar";
import { type Look, lookColours, lookOf, lookPatterns, type Skin, skinOf } from "../../ui/display/looks";
import { colours } from "./colours";

function firstFree(wanted: number, taken: number[], count: number): number {
  let free = wanted;
  while (taken.includes(free)) free = (free + 1) % count;
  return free;
}

/**
 * By seat. Among few players no two snakes are alike. A chosen look stays, unless an earlier seat has the very same,
 * and then only its pattern changes. The others get a colour and a pattern that nobody has. Among many, only names tell.
 */
export function distinctLooks(players: Player[]): Look[] {
  if (players.length > lookPatterns.length) return players.map(lookOf);
  const looks = players.map(({ look }, seat) =>
    players.slice(0, seat).some((earlier) => String(earlier.look) === String(look)) ? undefined : look,
  );
  const taken = (part: 0 | 1) => looks.flatMap((look) => (look ? [look[part]] : []));
  return players.map((player, seat) => {
    const [colour, pattern] = lookOf(player);
    looks[seat] ??= [
      player.look ? colour : firstFree(colour, taken(0), lookColours.length),
      firstFree(pattern, taken(1), lookPatterns.length),
    ];
    return looks[seat];
  });
}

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
