// What this browser keeps for one player, such as edits that the server does not have yet.
import { keysUnder, recall, remember } from "./browser-storage";

/** A key for `recall`, `remember` and `keysUnder`. Its value follows a guest into their account. */
export const playerKey = (player: string, key: string): string => `players/${player}/${key}`;

export function forgetKeysOf(player: string): void {
  for (const key of keysUnder(playerKey(player, ""))) remember(key, undefined);
}

/** Where both have a value under one key, the guest's is the newer. */
export function passKeysOn(guest: string, account: string): void {
  const folder = playerKey(guest, "");
  for (const key of keysUnder(folder)) {
    if (remember(playerKey(account, key.slice(folder.length)), recall(key))) remember(key, undefined);
  }
}
