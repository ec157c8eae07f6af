import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GameArea } from "../../../pages/match/game-area";
import type { Direction } from "../../../protocol/common";
import type { State } from "../../../protocol/games/sokoban";
import { formatNumber } from "../../../text/format";
import { Button } from "../../../ui/controls/button";
import { Banner } from "../../../ui/display/banner";
import { Gauge } from "../../../ui/display/gauge";
import { arrowKeys, bindDirections, wasdKeys } from "../../../ui/input/keys";
import { useSwipe } from "../../../ui/input/swipe";
import { announce } from "../../announcer";
import { ArrowButtons } from "../../arrow-buttons";
import { useGameKeys } from "../../keys";
import { moves } from "../../measures";
import { puzzleText } from "../../puzzle/text";
import { Picture } from "../board/board";
import { brief } from "../brief";
import { sokobanText } from "../text";
import type { Sketch } from "./sketch";
import { after, groundToPlay, startOf, wayToSquare } from "./test-rules";
import { editorText as words } from "./text";
import { ToolButton } from "./tool-button";

interface Line {
  /** The start, and the end of each change since. */
  past: [State, ...State[]];
  /** What was undone, the next to redo first. */
  future: State[];
  shown: State;
}

const lastOf = ({ past }: Line) => past.at(-1) ?? past[0];

/** The picture moves by a state's count of changes, and by what the last one played or undid. */
function changed(line: Line, past: State[], future: State[], puzzle = {}): Line {
  const next: Line = { ...line, past: [line.past[0], ...past], future };
  const state = lastOf(next);
  return {
    ...next,
    shown: { ...state, puzzle: { ...state.puzzle, ...puzzle, changes: line.shown.puzzle.changes + 1 } },
  };
}

interface Props {
  sketch: Sketch;
  onWin(lurd: string): void;
  onLeave(): void;
  /** What is offered once the level is solved. */
  children(lurd: string): ComponentChildren;
}

export function TestPlay({ sketch, onWin, onLeave, children }: Props) {
  const [ground] = useState(() => groundToPlay(sketch));
  const [line, setLine] = useState<Line>(() => ({ past: [startOf(ground)], future: [], shown: startOf(ground) }));
  const { future, shown } = line;
  const played = line.past.slice(1);
  const present = lastOf(line);
  const lurd = played.flatMap(({ puzzle }) => puzzle.played ?? []).join("");

  function go(way: Direction[]): void {
    const next = after(ground, present, way);
    if (next !== present) setLine(changed(line, [...played, next], []));
    else if (!present.solved) announce(sokobanText.blocked);
  }
  const move = (to: Direction) => go([to]);
  const undoing = { played: undefined, undone: present.puzzle.played };
  const undo = played[0] && (() => setLine(changed(line, played.slice(0, -1), [present, ...future], undoing)));
  const redo = future[0] && (() => setLine(changed(line, [...played, ...future.slice(0, 1)], future.slice(1))));
  const restart = played[0] && (() => setLine(changed(line, [], [...played, ...future])));

  useGameKeys({
    ...bindDirections({ ...arrowKeys, ...wasdKeys }, move, true),
    KeyZ: { press: undo, repeats: true },
    KeyY: { press: redo, repeats: true },
    KeyR: { press: restart },
    Escape: { press: onLeave },
  });
  useSwipe(move, { oneFinger: true });
  useLayoutEffect(() => {
    if (shown.solved) onWin(lurd);
  }, [shown.solved]);
  const input = {
    tap: (square?: number) => square !== undefined && go(wayToSquare(ground, present, square)),
    grab: () => false,
    drop() {},
  };

  return (
    <div class="sokoban-editor-layout">
      <div class="sokoban-editor-board">
        <div class="sokoban-frame" style={{ "--columns": ground.width, "--rows": ground.height }}>
          <GameArea name={brief.name} />
          <Picture setup={ground.setup} state={shown} input={input} />
          {shown.solved && <Banner>{sokobanText.solved}</Banner>}
        </div>
        <ArrowButtons onPress={move} />
      </div>
      <section class="card stack" aria-label={words.test.open}>
        {shown.solved && children(lurd)}
        <dl class="gauges">
          <Gauge label={moves.label}>{formatNumber(shown.moves)}</Gauge>
          <Gauge label={brief.pushes}>{formatNumber(shown.pushes)}</Gauge>
        </dl>
        <div class="sokoban-tools">
          <ToolButton icon="undo" label={puzzleText.undo} press={undo} />
          <ToolButton icon="redo" label={puzzleText.redo} press={redo} />
          <ToolButton icon="again" label={puzzleText.restart} press={restart} />
        </div>
        <Button icon="left" label={words.test.leave} onClick={onLeave} />
        <p class="muted sokoban-editor-help">
          <span data-for="touch">{words.test.touchHelp}</span>
          <span data-for="mouse">{words.test.keyHelp}</span>
        </p>
      </section>
    </div>
  );
}
