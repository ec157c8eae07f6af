import type { PuzzleMatch } from "./match";
import { puzzleText } from "./text";
import "./marks.css";

/** Tags on a board's lower edge, for players and spectators: unranked, thinking, and why there is no hint. */
export function PuzzleMarks({ state: { puzzle, over } }: Pick<PuzzleMatch, "state">) {
  return (
    <div class="puzzle-marks">
      <div aria-live="polite">
        {!puzzle.ranked && !over && <p>{puzzleText.unranked}</p>}
        {puzzle.no_hint && <p class="no-hint">{puzzleText.noHint[puzzle.no_hint]}</p>}
      </div>
      {puzzle.thinking && (
        <p key={puzzle.changes} class="thinking">
          {puzzleText.thinking}
        </p>
      )}
    </div>
  );
}
