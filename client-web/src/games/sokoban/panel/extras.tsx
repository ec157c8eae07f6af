import { useState } from "preact/hooks";
import { useSolutions } from "../../../pages/level/solutions";
import type { Action, Move, State } from "../../../protocol/games/sokoban";
import { Button } from "../../../ui/controls/button";
import { ConfirmDialog, type Question } from "../../../ui/controls/confirm-button";
import { Dialog } from "../../../ui/controls/dialog";
import { Notice } from "../../../ui/display/states";
import type { Seat } from "../../game";
import { allows } from "../../puzzle/match";
import { useMoveList } from "../../puzzle/move-list";
import { Replay } from "../../puzzle/replay";
import { puzzleText } from "../../puzzle/text";
import { aspect, Picture } from "../board/board";
import { stepsFrom } from "../board/motion";
import { nameMove } from "../board/reader";
import { groundOf, type SokobanMatch } from "../level";
import { looksLikeBoard, useDropAndPaste, usePaste } from "../levels/drop-and-paste";
import { measures } from "../measures";
import { sokobanText } from "../text";
import { About, Credits } from "./about";
import { Copies, PasteForm, Solutions } from "./share";
import "./layout.css";

/** The server closes a socket that sends more than 64 KiB at once. */
const mostPasteBytes = 65_000;

/** The server refuses any other text, which therefore costs nothing. */
const looksLikeLurd = (pasted: string) => /^[lurd\d()\s]+$/i.test(pasted);

function stateAfter({ setup, state }: SokobanMatch, moves: Move[]): State {
  const ground = groundOf(setup);
  const start = ground.start();
  const steps = stepsFrom(ground, start.player, moves);
  const boxes = new Set(start.boxes);
  for (const { box } of steps) if (box && boxes.delete(box.from)) boxes.add(box.to);
  return {
    ...state,
    player: steps.at(-1)?.player.to ?? start.player,
    boxes: [...boxes],
    frozen: [],
    picked: undefined,
    solved: false,
    puzzle: { ...state.puzzle, changes: moves.length, played: moves.slice(-1), undone: undefined, hint: undefined },
  };
}

export function Extras({ match, seat }: { match: SokobanMatch; seat?: Seat<Action> }) {
  const [opened, open] = useState<"about" | "share">();
  const [lurd, setLurd] = useState("");
  const [tooLong, setTooLong] = useState(false);
  const [question, setQuestion] = useState<Question>();
  const moves = useMoveList<Move>(match);
  const { notes } = match.setup.about;
  // A spectator would take it for the player's.
  const best = useSolutions({ measures }, match.seat === null ? undefined : match.variant, match.id).value?.[0];
  const mayPaste = allows(match, "paste");
  const close = () => open(undefined);

  function play(pasted: string, fromStart = false): void {
    const fits = new Blob([JSON.stringify(pasted)]).size <= mostPasteBytes;
    setTooLong(!fits);
    if (!fits || !seat) return;
    const onConfirm = () => seat.send({ kind: "paste", lurd: pasted, ...(fromStart && { from_start: true }) });
    if (!match.state.puzzle.ranked || !looksLikeLurd(pasted)) onConfirm();
    else setQuestion({ text: puzzleText.warning(puzzleText.aidNames.paste), label: puzzleText.goUnranked, onConfirm });
  }

  useDropAndPaste();
  usePaste((pasted) => looksLikeBoard(pasted) || (mayPaste && play(pasted)));

  return (
    <>
      {tooLong && seat && <Notice message={sokobanText.faults.too_long} />}
      <div class="sokoban-caption">
        {notes && !match.state.over && <p class="sokoban-remark">{notes}</p>}
        <Credits setup={match.setup} variant={match.variant} best={best} />
      </div>
      <Button quiet icon={best ? "tick" : "flag"} label={sokobanText.about.open} onClick={() => open("about")} />
      <Button quiet icon="paste" label={sokobanText.share.open} onClick={() => open("share")} />
      <Replay<Move>
        match={match}
        aspect={aspect(match.setup)}
        nameMove={nameMove}
        board={(line, step) => <Picture setup={match.setup} state={stateAfter(match, line.slice(0, step))} />}
      />
      <ConfirmDialog question={question} />
      {opened === "about" && <About match={match} onClose={close} />}
      {opened === "share" && (
        <Dialog kind="sokoban-sheet" title={sokobanText.share.heading} onClose={close}>
          <Copies match={match} moves={moves} />
          {seat && mayPaste && (
            <PasteForm lurd={lurd} onInput={setLurd} onPlay={(fromStart) => play(lurd, fromStart)} />
          )}
          {match.seat !== null && <Solutions variant={match.variant} />}
        </Dialog>
      )}
    </>
  );
}
