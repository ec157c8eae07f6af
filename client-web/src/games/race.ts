import type { Match } from "../net/match";
import type { RaceState } from "../protocol/race";

/** A match of several seats in a solo game. */
export type Race = Match<unknown, RaceState>;

export const isRace = (match: Match): match is Race => "boards" in (match.state as object);

/** One seat's board, as the solo match that the game's view knows how to show. */
export function boardOf(race: Race, seat: number): Match {
  const own = seat === race.seat;
  return {
    ...race,
    state: race.state.boards[seat],
    players: race.players.slice(seat, seat + 1),
    seat: own ? 0 : null,
    pending: own ? race.pending : [],
  };
}
