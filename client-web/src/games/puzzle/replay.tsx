import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { clamp } from "../geometry";
import type { PuzzleMatch } from "./match";
import { useMoveList } from "./move-list";
import { PlaybackControls } from "./playback-controls";
import { SpeedTools } from "./speed";
import { puzzleText } from "./text";
import "./replay.css";

const { replay } = puzzleText;
/** A line can be far longer than a page should hold, so the list shows this many on each side of the move shown. */
const listedAround = 60;

interface Showing<Move> {
  /** The board's width over its height. */
  aspect: number;
  /** Draws the position after the first `step` moves, filling its frame. */
  board(moves: Move[], step: number): ComponentChildren;
  nameMove(move: Move): string;
  /** Said under the heading, for a line of this many moves. */
  note?(moves: number): string | undefined;
}

interface ListProps<Move> extends Pick<Showing<Move>, "nameMove"> {
  moves: Move[];
  step: number;
  onChoose(step: number): void;
}

function Moves<Move>({ moves, step, nameMove, onChoose }: ListProps<Move>) {
  const list = useRef<HTMLOListElement>(null);
  const first = Math.max(0, step - listedAround);
  useLayoutEffect(() => {
    const shown = list.current?.children[Math.max(0, step - first - 1)];
    shown?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [step]);
  return (
    <ol ref={list} class="replay-moves" aria-label={replay.list} start={first + 1}>
      {moves.slice(first, step + listedAround).map((move, index) => {
        const number = first + index + 1;
        return (
          <li key={number}>
            <button type="button" tabIndex={-1} aria-current={number === step} onClick={() => onChoose(number)}>
              <small>{number}</small> {nameMove(move)}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function ReplayDialog<Move>({
  moves,
  aspect,
  board,
  nameMove,
  note,
  onClose,
}: Showing<Move> & { moves: Move[]; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [step, setStep] = useState(0);
  const [speed, setSpeed] = useState(4);
  const [remark] = useState(() => note?.(moves.length));
  const [started, setStarted] = useState(false);
  const playing = started && step < moves.length;
  const within = (step: number) => clamp(step, 0, moves.length);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setStep((step) => within(step + 1)), 1000 / speed);
    return () => clearInterval(timer);
  }, [playing, speed]);

  function show(step: number): void {
    setStarted(false);
    setStep(within(step));
  }

  function playOrPause(): void {
    if (step === moves.length) setStep(0);
    setStarted(!playing);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === " " && event.target instanceof HTMLInputElement) playOrPause();
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: moves.length }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    show(wanted);
  }

  return (
    <dialog ref={dialog} class="card replay" aria-label={replay.open} onClose={onClose} onKeyDown={onKeyDown}>
      <form method="dialog">
        <h2>{replay.count(step, moves.length)}</h2>
        <Button quiet label={text.close} type="submit" />
      </form>
      {remark && <p class="muted replay-note">{remark}</p>}
      <div class="screen" style={{ "--aspect": aspect }}>
        {board(moves, step)}
      </div>
      <Moves moves={moves} step={step} nameMove={nameMove} onChoose={show} />
      <PlaybackControls
        step={step}
        last={moves.length}
        playing={playing}
        labels={replay}
        onShow={show}
        onPlayOrPause={playOrPause}
      >
        <SpeedTools speed={speed} onChange={setSpeed} />
      </PlaybackControls>
    </dialog>
  );
}

/** A button that opens the moves so far, to step through on a board of their own. It belongs in a view's `Extras`. */
export function Replay<Move>({ match, ...showing }: Showing<Move> & { match: PuzzleMatch }) {
  const moves = useMoveList<Move>(match);
  const [opened, open] = useState<Move[]>();
  const empty = !moves?.length;
  return (
    <>
      {!(empty && match.state.over) && (
        <Button
          quiet
          class="replay-button"
          icon="list"
          label={replay.open}
          disabled={empty}
          onClick={() => open(moves)}
        />
      )}
      {opened && <ReplayDialog moves={opened} {...showing} onClose={() => open(undefined)} />}
    </>
  );
}
