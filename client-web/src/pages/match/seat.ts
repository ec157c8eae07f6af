// What a page does for a player who holds a seat, alone or among others.

import type { Game, GameView, Seat } from "../../games/game";
import { markKnown } from "../../games/settings";
import type { Match } from "../../net/match";
import type { MatchLink } from "../../net/match-link";
import { playSound, useSpeaker } from "../../sound/speaker";
import { useChange } from "../../ui/hooks/change";
import { arrowKeys, bindDirections, useKeys } from "../../ui/input/keys";

/** A player who has acted needs the game's guide no more. */
export const seatOf = (game: Game, link: MatchLink): Seat<unknown> => ({
  send(action, tick) {
    markKnown(game.id);
    link.send(action, tick);
  },
  resign: () => link.resign(),
});

const playingKeys = { Space: {}, ...bindDirections(arrowKeys, () => {}) };

/** Keys that a player's hands are still on when play stops. They must not scroll the page or fire a button. */
export const usePlayingKeys = (seated: boolean): void => useKeys(seated ? playingKeys : {});

/** Sounds what happens on the player's own board, if they have one. */
export function useBoardSounds(view: GameView, board: Match | undefined): void {
  useSpeaker(board !== undefined);
  useChange(board, (before) => {
    if (!before || !board) return;
    const ends = view.ending(board.state) !== undefined && view.ending(before.state) === undefined;
    const sound = view.sound(before, board);
    if (ends) playSound(view.won(board.state) ? "win" : "lose");
    else if (sound) playSound(sound.cue, sound.raise);
  });
}
