import type { GameView } from "../../games/game";
import type { Match } from "../../net/match";
import { playSound, useSpeaker } from "../../sound/speaker";
import { useChange } from "../../ui/change";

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
