import type { Match } from "../../net/match";
import type { Direction } from "../../protocol/common";
import type { PuzzleMatch } from "./match";

/** These move nothing, now or later. */
const harmlessKinds = ["speed", "pick"];

/**
 * Our unanswered moves, up to the first that the server may not try on the position that they lead to. Only those are
 * drawn ahead, so that none has to be taken back.
 */
export function certainMoves({
  state: { over, puzzle },
  pending,
}: Match<unknown, PuzzleMatch["state"], { kind: string; to?: Direction }>): Direction[] {
  const moves: Direction[] = [];
  // A search may end in a move of the server's own.
  if (over || puzzle.autoplay || puzzle.thinking) return moves;
  for (const { action, heldBack } of pending) {
    if (harmlessKinds.includes(action.kind)) continue;
    if (heldBack || !action.to) break;
    moves.push(action.to);
  }
  return moves;
}
