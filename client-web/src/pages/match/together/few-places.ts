import type { Player } from "../../../protocol/common";

const mostInFull = 10;

/** Every seat by rank, each with its number. */
export const byRank = <Seat extends { rank: number }>(seats: Seat[]): [number, Seat][] =>
  [...seats.entries()].sort(([, a], [, b]) => a.rank - b.rank);

/** Of a long list, only the first few and the player's own. */
export function fewPlaces<Seat extends { player: Player }>(
  ranked: [number, Seat][],
  first: number,
  player: string | undefined,
): [number, Seat][] {
  if (ranked.length <= mostInFull) return ranked;
  return ranked.filter(([, seat], index) => index < first || seat.player.id === player);
}
