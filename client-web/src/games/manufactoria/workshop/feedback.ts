import type { Run } from "../../../protocol/games/manufactoria";
import { playSound, useSpeaker } from "../../../sound/speaker";
import { useChange } from "../../../ui/hooks/change";
import { announce } from "../../announcer";
import { markKnown } from "../../settings";
import { gameId } from "../id";
import { contains } from "../machine/cells";
import { describeCell, describeTape } from "../machine/describe";
import { words } from "../text";
import type { Editor } from "./editor";
import type { Runner } from "./runner";

function describeStep({ floor, state }: Editor, { robot, tape }: Run): string {
  const place = contains(floor, robot.cell)
    ? describeCell(state.value.machine, floor, robot.cell)
    : words.run.endings.edge;
  return words.said.robot(place, describeTape(tape));
}

/** What edits, runs and verdicts sound like, and where a robot that has stopped is, for a screen reader. */
export function useFeedback(editor: Editor, { run, state }: Runner, solved: boolean): void {
  useSpeaker(true);
  useChange(editor.state.value.past, () => playSound("move"));
  useChange(run?.trial && `${run.example} ${run.trial.passed}`, () => {
    if (run?.trial) playSound(run.trial.passed === false ? "bump" : "gain");
  });
  useChange(run?.phase === "paused" && `${run.example} ${run.robot.steps}`, () => {
    if (run?.phase === "paused") announce(describeStep(editor, run));
  });
  useChange(state?.judging, (before) => {
    if (before && state?.verdict?.counterexample) playSound("lose");
  });
  useChange(solved, () => {
    if (!solved) return;
    playSound("win");
    markKnown(gameId);
  });
}
