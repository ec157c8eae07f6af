import type { State } from "../../protocol/games/snake";
import { text } from "../../text";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Icon } from "../../ui/display/icon";
import { isShared, type SnakeMatch } from "./predict";
import { snakeText } from "./text";

export const rankedPauses = 3;
export const rankedLostLines = 10;

function allowanceLeft({ pauses = 0, lost_lines = 0, lost }: State): string {
  if (pauses > rankedPauses) return snakeText.unranked;
  if (lost_lines > rankedLostLines) return snakeText.lostTooOften;
  return lost ? snakeText.lostLinesLeft(rankedLostLines - lost_lines) : snakeText.pausesLeft(rankedPauses - pauses);
}

/** End match is here, away from the buttons that a finger rests on. */
export function PauseCover({ match: { state, seat, setup }, onEnd }: { match: SnakeMatch; onEnd?(): void }) {
  return (
    <div class="snake-cover">
      <div role="status">
        <Icon name="pause" />
        <p class="snake-cover-title">{snakeText.paused}</p>
        {isShared(setup) && <p>{snakeText.awaitingPlayers}</p>}
        {!isShared(setup) && seat !== null && state.phase === "paused" && <p>{allowanceLeft(state)}</p>}
      </div>
      {!isShared(setup) && onEnd && (
        <ConfirmButton icon="flag" label={text.match.end} question={snakeText.confirmEnd} onConfirm={onEnd} />
      )}
    </div>
  );
}
