import type { Player } from "../protocol/common";
import { Store } from "../state/store";
import { watchOnly } from "../state/watch-only";

/** Null without a login, and undefined until the server has said. */
export const currentPlayer = new Store<Player | null | undefined>(watchOnly ? null : undefined);

/** The page at this address needs a player, and the hall makes none without an invitation. */
export const invitationWanted = new Store(false);

/** Set whenever the server refuses to act for the current player, whose login may have ended or been replaced. */
export const loginDoubted = new Store(undefined);

/** Whom a request or a socket is for. All tabs share one cookie, which may be somebody else's by now. */
export const meantPlayer = (): string | undefined =>
  currentPlayer.value === null ? "nobody" : currentPlayer.value?.id;

/** Calls `forget` whenever a player stops being the current one. What is in memory of theirs must go then. */
export function whenPlayerLeaves(forget: (player: Player) => void): () => void {
  let last = currentPlayer.value;
  return currentPlayer.subscribe(() => {
    const before = last;
    last = currentPlayer.value;
    if (before && before.id !== last?.id) forget(before);
  });
}
