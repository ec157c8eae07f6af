import { useState } from "preact/hooks";
import type { ShownLevel } from "../../pages/shown/level";
import { shownText } from "../../pages/shown/text";
import type { PuzzleAction } from "../../protocol/puzzle";
import type { Question } from "../../ui/controls/confirm-button";
import type { PuzzleMatch } from "./match";
import { puzzleText } from "./text";

const aidKinds = ["hint", "step", "autoplay"];

/** So many hints on a level count as being shown its solution. */
const wholeHints = 3;

/** Why this aid would cost a ranking on the whole level, unless the player has heard that before. */
function levelCost({ state: { puzzle }, pending }: PuzzleMatch, shown: ShownLevel, action: PuzzleAction) {
  const onTheirWay = pending.filter(({ action }) => aidKinds.includes(action.kind)).length + Number(puzzle.thinking);
  const hints = shown.earlierHints + (puzzle.hints ?? 0);
  if (hints >= wholeHints && !puzzle.ranked) return undefined;
  if (action.kind === "autoplay") return action.on ? shownText.autoplay : undefined;
  const isNew = !puzzle.hint || pending.length > 0;
  return isNew && hints + onTheirWay + 1 >= wholeHints ? shownText.thirdHint : undefined;
}

interface Options {
  match: PuzzleMatch;
  shown?: ShownLevel;
  undoIsUnranked?: boolean;
}

/** Gives a function that calls `use`, but first puts a question to `setQuestion` if the aid would cost a ranking. */
export function useAidWarning({ match, shown, undoIsUnranked }: Options, setQuestion: (question: Question) => void) {
  const { puzzle } = match.state;
  const [levelCostAgreed, agreeToLevelCost] = useState(false);
  // The player has agreed to an aid that is still on its way. If it comes to nothing, they are asked again next time.
  const aidUnderWay =
    puzzle.thinking ||
    match.pending.some(({ action }) => aidKinds.includes(action.kind) || (undoIsUnranked && action.kind === "undo"));

  return (aid: keyof typeof puzzleText.aidNames, action: PuzzleAction, use: () => void): void => {
    const cost = shown && !levelCostAgreed ? levelCost(match, shown, action) : undefined;
    function onConfirm(): void {
      if (cost) agreeToLevelCost(true);
      use();
    }
    const ask = (...words: string[]) => setQuestion({ text: words.join(" "), label: puzzleText.goUnranked, onConfirm });
    if (cost) ask(cost, shownText.costsLevel);
    else if (aidUnderWay || !puzzle.ranked) onConfirm();
    else ask(puzzleText.warning(puzzleText.aidNames[aid]), ...(shown ? [shownText.freeHints] : []));
  };
}
