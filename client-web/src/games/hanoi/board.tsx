import { useRef, useState } from "preact/hooks";
import type { Action, Move, Peg, State } from "../../protocol/games/hanoi";
import { Banner } from "../../ui/display/banner";
import { useNoFling } from "../../ui/input/fling";
import type { KeyBindings } from "../../ui/input/keys";
import type { Seat } from "../game";
import { clamp, type Point } from "../geometry";
import { useGameKeys } from "../keys";
import { PuzzleMarks } from "../puzzle/marks";
import { type DiscInput, useDiscInput } from "./disc-input";
import { pegAt, viewBox } from "./layout";
import { allPegs, goalPeg, type HanoiMatch, isLegal, predict, topOf } from "./pegs";
import { hanoiText } from "./text";
import { Tower, usualGlideMs } from "./tower";

export function ending({ over, solved, moves, minimum, puzzle }: State): string | undefined {
  if (!over) return undefined;
  if (!solved) return hanoiText.resigned;
  return moves === minimum && puzzle.ranked ? hanoiText.perfect : hanoiText.solved;
}

function describeChange({ pegs, moves, puzzle: { played, undone } }: State): string {
  const move = played?.at(-1) ?? undone?.map(({ from, to }) => ({ from: to, to: from }))[0];
  const disc = move && topOf(pegs, move.to);
  return `${disc ? hanoiText.moved(disc, move.from + 1, move.to + 1) : ""} ${hanoiText.count(moves)}`;
}

function news(state: State, { hold, refused }: DiscInput, hint?: Move): string {
  if (hold?.disc) return hanoiText.holding(hold.disc, hold.peg + 1);
  if (refused) return hanoiText.tooLarge(refused.disc, refused.below);
  if (hint) return hanoiText.hint(hint.from + 1, hint.to + 1);
  // Autoplay moves faster than anyone can listen.
  return state.puzzle.autoplay ? "" : `${describeChange(state)} ${ending(state) ?? ""}`;
}

function keysOf({ choose, cancel }: DiscInput): KeyBindings {
  const keys: KeyBindings = { Escape: { press: cancel } };
  for (const peg of allPegs) keys[`Digit${peg + 1}`] = keys[`Numpad${peg + 1}`] = { press: () => choose(peg) };
  return keys;
}

export function Board({ match, seat }: { match: HanoiMatch; seat?: Seat<Action> }) {
  const { state } = match;
  const position = predict(match);
  const { pegs, certain } = position;
  const input = useDiscInput(match, position, seat);
  const { hold } = input;
  const [hovered, setHovered] = useState<Peg>();
  const picture = useRef<SVGSVGElement>(null);
  // Two thumbs tapping in turn overlap, and only the later one counts.
  const pointer = useRef<number>();
  const hint = certain && position.moves === state.moves ? state.puzzle.hint?.[0] : undefined;
  const heldDisc = hold && certain ? topOf(pegs, hold.peg) : undefined;
  useGameKeys(seat ? keysOf(input) : {});
  useNoFling();

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.current?.getScreenCTM()?.inverse());
    return { x: clamp(x, 0, viewBox.width), y: clamp(y, 0, viewBox.floor) };
  }

  const pointing = seat && {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      if (event.button !== 0 || hold?.at) return;
      pointer.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      input.press(pointOf(event));
    },
    onPointerMove(event: PointerEvent) {
      setHovered(pegAt(pointOf(event).x));
      if (event.pointerId === pointer.current) input.drag(pointOf(event));
    },
    onPointerUp: (event: PointerEvent) => event.pointerId === pointer.current && input.release(pointOf(event)),
    onPointerCancel: input.cancel,
    onPointerLeave: () => setHovered(undefined),
  };

  function lightOf(peg: Peg): string | undefined {
    if (!hold) return undefined;
    if (peg === hold.peg) return "source";
    if (peg !== hovered) return undefined;
    return !certain || isLegal(pegs, { from: hold.peg, to: peg }) ? "open" : "barred";
  }

  return (
    <>
      <div class="hanoi-board" data-holding={Boolean(hold?.at)} {...pointing}>
        {allPegs.map((peg) => (
          <button
            key={peg}
            type="button"
            class="hanoi-peg"
            data-light={lightOf(peg)}
            aria-label={hanoiText.peg(peg + 1, peg === goalPeg, [...(pegs[peg] ?? [])].reverse())}
            aria-disabled={!seat}
            // A pointer has been dealt with by now. This is for Enter, and for a screen reader's own press.
            onClick={({ detail }) => seat && detail === 0 && input.choose(peg)}
          />
        ))}
        <Tower
          pictureRef={picture}
          pegs={pegs}
          lifted={heldDisc ? { disc: heldDisc, at: hold?.at } : undefined}
          hint={hint}
          glideMs={state.puzzle.autoplay ? Math.min(usualGlideMs, 1000 / state.puzzle.speed) : usualGlideMs}
        />
      </div>
      {input.refused && seat && <Banner>{hanoiText.tooLarge(input.refused.disc, input.refused.below)}</Banner>}
      <PuzzleMarks state={state} />
      <p class="visually-hidden" role="status">
        {news(state, input, hint)}
      </p>
    </>
  );
}
