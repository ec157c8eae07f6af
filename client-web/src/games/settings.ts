import { Kept } from "../net/kept";

export const soundOn = new Kept("settings.sound", true);

/** Dictation and a stray finger press letters, so a player can keep them from acting. */
export const letterKeysOn = new Kept("settings.letterKeys", true);

/** Buttons for those who cannot swipe or drag. */
export const arrowButtonsOn = new Kept("settings.arrowButtons", false);

/** The games that need no more introduction. */
export const knownGames = new Kept<string[]>("settings.knownGames", []);

export function markKnown(game: string): void {
  if (!knownGames.value.includes(game)) knownGames.keep([...knownGames.value, game]);
}
