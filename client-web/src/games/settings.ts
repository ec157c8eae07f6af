import { StoredValue } from "../state/stored-value";

export const soundOn = new StoredValue("settings.sound", true);

/** Whether a player is shown what the spectators send. */
export const reactionsOn = new StoredValue("settings.reactions", true);

/** Dictation and a stray finger press letters, so a player can keep them from acting. */
export const letterKeysOn = new StoredValue("settings.letterKeys", true);

/** Buttons for those who cannot swipe or drag. */
export const arrowButtonsOn = new StoredValue("settings.arrowButtons", false);

/** The games that need no more introduction. */
export const knownGames = new StoredValue<string[]>("settings.knownGames", []);

export function markKnown(game: string): void {
  if (!knownGames.value.includes(game)) knownGames.save([...knownGames.value, game]);
}
