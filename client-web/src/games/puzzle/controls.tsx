import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ShownLevel } from "../../pages/shown/level";
import type { Puzzle, PuzzleAction } from "../../protocol/puzzle";
import { ConfirmButton, ConfirmDialog, type Question } from "../../ui/controls/confirm-button";
import { useChange } from "../../ui/hooks/change";
import { useShortcuts } from "../../ui/input/keys";
import { announce, refuse } from "../announcer";
import type { KeyHelp, Seat } from "../game";
import { useGameKeys } from "../keys";
import { useAidWarning } from "./aids";
import { allows, type PuzzleMatch } from "./match";
import { fasterThan, SpeedTools, slowerThan } from "./speed";
import { puzzleText } from "./text";
import { Tool } from "./tool";
import "./controls.css";

export const puzzleKeyHelp: KeyHelp[] = [
  { does: puzzleText.undoAndRedo, keys: ["Z", "Y"], needs: "undo" },
  { does: puzzleText.aids, keys: ["N", "P", "."], needs: "hints" },
  { does: puzzleText.autoplaySpeed, keys: ["-", "="], needs: "hints", rare: true },
];
export const restartKeyHelp: KeyHelp = { does: puzzleText.restart, keys: ["R"], needs: "restart" };

const movingKinds = ["move", "walk", "push"];

/** Autoplay as it will be once the server has our inputs, so that quick presses add up. */
function expectedAutoplay({ state, pending }: PuzzleMatch): Pick<Puzzle, "autoplay" | "speed"> {
  let { autoplay, speed } = state.puzzle;
  for (const input of pending) {
    const action = input.action as PuzzleAction;
    if (action.kind === "speed") speed = action.speed;
    else if (action.kind !== "hint") autoplay = action.kind === "autoplay" && action.on;
  }
  return { autoplay, speed };
}

/** The server answers a move that it cannot make with the same position. */
function useBlockedMoves(match: PuzzleMatch, words: string): void {
  useChange(match, (before) => {
    const answered = before.pending.filter(({ n }) => !match.pending.some((input) => input.n === n));
    const unchanged = match.state.puzzle.changes === before.state.puzzle.changes;
    if (unchanged && answered.some(({ action }) => movingKinds.includes(action.kind))) refuse(words);
    // An old refusal is not left for a reader of the page to find.
    else if (!unchanged && answered.length > 0 && !match.state.puzzle.autoplay) announce("");
  });
}

interface Props {
  match: PuzzleMatch;
  seat: Pick<Seat<PuzzleAction>, "send">;
  /** Said of a move that changes nothing. */
  blocked: string;
  /** In a game where hints can cost the ranking of later matches too. */
  shown?: ShownLevel;
  undoIsUnranked?: boolean;
  withoutRestart?: boolean;
  /** Asked before a restart, where that would lose much. */
  restartQuestion?: string;
  /** Said under the buttons, in a game where undo has a price. */
  undoCost?: string;
  /** The game's own buttons, at the end of the row. */
  children?: ComponentChildren;
}

/** Undo, redo, restart, hints and autoplay, with their keys. */
export function PuzzleControls(props: Props) {
  const { match, seat, blocked, shown, undoIsUnranked, withoutRestart, restartQuestion, undoCost, children } = props;
  const { puzzle } = match.state;
  const { autoplay, speed } = expectedAutoplay(match);
  const [question, setQuestion] = useState<Question>();
  const afterWarning = useAidWarning(props, setQuestion);
  const [autoplayShown, showAutoplay] = useState(autoplay);
  // While an input is unanswered, the frame may be wrong about what can be done.
  const unsure = match.pending.length > 0;
  const withUndo = allows(match, "undo");
  const withHints = allows(match, "hints");
  const withRestart = !withoutRestart && allows(match, "restart");

  function sendAid(aid: keyof typeof puzzleText.aidNames, action: PuzzleAction): void {
    afterWarning(aid, action, () => {
      if (aid === "autoplay") showAutoplay(true);
      seat.send(action);
    });
  }

  function undo(): void {
    if (!puzzle.can_undo && !unsure) refuse(puzzleText.nothingToUndo);
    else if (undoIsUnranked) sendAid("undo", { kind: "undo" });
    else seat.send({ kind: "undo" });
  }

  function restart(): void {
    if (!puzzle.can_restart && !unsure) return;
    const onConfirm = () => seat.send({ kind: "restart" });
    if (restartQuestion) setQuestion({ text: restartQuestion, label: puzzleText.restart, onConfirm });
    else onConfirm();
  }

  function toggleAutoplayTools(): void {
    if (autoplayShown && autoplay) playOrPause();
    showAutoplay(!autoplayShown);
  }

  const redo = () => (puzzle.can_redo || unsure ? seat.send({ kind: "redo" }) : refuse(puzzleText.nothingToRedo));
  const hint = () => sendAid("hint", { kind: "hint" });
  const step = () => sendAid("autoplay", { kind: "step" });
  const playOrPause = () => sendAid("autoplay", { kind: "autoplay", on: !autoplay });
  const setSpeed = (speed: number) => seat.send({ kind: "speed", speed });

  useBlockedMoves(match, blocked);
  useChange(puzzle.autoplay, () => announce(puzzle.autoplay ? puzzleText.autoplayOn : puzzleText.autoplayOff));
  useShortcuts(({ shiftKey }) => (withUndo ? { z: shiftKey ? redo : undo, y: redo } : undefined));
  useGameKeys({
    ...(withUndo && {
      KeyZ: { press: undo, repeats: true },
      KeyU: { press: undo, repeats: true },
      KeyY: { press: redo, repeats: true },
    }),
    ...(withHints && {
      KeyN: { press: hint },
      KeyP: { press: playOrPause },
      Period: { press: step, repeats: true },
      Minus: { press: () => setSpeed(slowerThan(speed)) },
      Equal: { press: () => setSpeed(fasterThan(speed)) },
    }),
    ...(withRestart && { KeyR: { press: restart } }),
  });

  return (
    <div class="puzzle-controls">
      <fieldset class="tool-row" aria-label={puzzleText.tools}>
        {withUndo && (
          <>
            <Tool icon="undo" label={puzzleText.undo} shortcut="Z" idle={!puzzle.can_undo} onPress={undo} />
            <Tool icon="redo" label={puzzleText.redo} shortcut="Y" idle={!puzzle.can_redo} onPress={redo} />
          </>
        )}
        {withHints && (
          <>
            <Tool icon="bulb" label={puzzleText.hint} shortcut="N" onPress={hint} />
            <Tool icon="bolt" label={puzzleText.auto} expanded={autoplayShown} onPress={toggleAutoplayTools} />
          </>
        )}
        {withRestart && (
          <Tool icon="again" label={puzzleText.restart} shortcut="R" idle={!puzzle.can_restart} onPress={restart} />
        )}
        {children}
      </fieldset>
      {autoplayShown && (
        <fieldset class="tool-row autoplay-tools" aria-label={puzzleText.autoplay}>
          <Tool
            icon={autoplay ? "pause" : "play"}
            label={autoplay ? puzzleText.pause : puzzleText.play}
            shortcut="P"
            onPress={playOrPause}
          />
          <Tool icon="step" label={puzzleText.step} shortcut="." onPress={step} />
          <SpeedTools speed={speed} onChange={setSpeed} />
        </fieldset>
      )}
      {withUndo && undoCost && <p class="muted puzzle-rule">{undoCost}</p>}
      {shown?.toBeat && <p class="muted puzzle-rule">{shown.toBeat}</p>}
      <ConfirmDialog question={question} />
    </div>
  );
}

interface StopProps {
  seat: Pick<Seat<never>, "resign" | "startOver">;
  /** The moves that a new match would lose, if they are enough to ask first. */
  movesAtStake?: number;
}

/** Begins a new match, which is ranked again after a hint. Where there is only one try, it gives up instead. */
export function NewMatchOrGiveUp({ seat, movesAtStake }: StopProps) {
  return seat.startOver ? (
    <ConfirmButton
      icon="plus"
      label={puzzleText.newMatch}
      question={movesAtStake ? puzzleText.confirmNewMatch(movesAtStake) : undefined}
      onConfirm={seat.startOver}
    />
  ) : (
    <ConfirmButton icon="flag" label={puzzleText.giveUp} question={puzzleText.confirmGiveUp} onConfirm={seat.resign} />
  );
}
