import type { Player } from "../../protocol/common";
import { type Look, lookColours, lookOf, lookPatterns } from "../../ui/display/looks";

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
