// The page of 0.1.0 kept these in the browser, for whoever used it. They are moved to their owner on the server.

import { currentPlayer } from "../net/current-player";
import { recall } from "./browser-storage";
import { listKeys } from "./list-offers";

/** By player, so that one who is not the owner asks only once. */
const moves = new Map<string, Promise<unknown>>();

/** Never fails: what could not be moved stays in the browser for the next call. */
export async function moveBrowserLists(): Promise<void> {
  const player = currentPlayer.value?.id;
  if (!player || !Object.values(listKeys).some((key) => recall(key))) return;
  const move =
    moves.get(player) ??
    import("../net/claims").then(({ claimLists }) => claimLists(player)).catch(() => moves.delete(player));
  moves.set(player, move);
  await move;
}
