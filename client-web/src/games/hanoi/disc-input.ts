import { useLayoutEffect, useState } from "preact/hooks";
import type { Action, Peg } from "../../protocol/games/hanoi";
import { playSound } from "../../sound/speaker";
import { announce, refuse } from "../announcer";
import type { Seat } from "../game";
import { distance, type Point } from "../geometry";
import { pegAt } from "./layout";
import { type HanoiMatch, isLegal, type Position, topOf } from "./pegs";
import { hanoiText } from "./text";

/** In the picture's units: how far a press strays before the disc follows it, and before it is no longer a tap. */
const dragSlack = 10;
const tapSlack = 32;

interface Hold {
  peg: Peg;
  /** The disc that was seen to be taken. Unknown if the position was not certain then. */
  disc?: number;
  /** Where the pointer that is still down was pressed, and where it has dragged the disc. */
  pressedAt?: Point;
  at?: Point;
}

export interface DiscInput {
  hold?: Hold;
  /** The last drop, if it was onto a smaller disc. */
  refused?: { disc: number; below: number };
  /** By a key or a tap: takes the peg's top disc, or puts the held one there. */
  choose(peg: Peg): void;
  press(point: Point): void;
  drag(point: Point): void;
  release(point: Point): void;
  cancel(): void;
}

/** Turns keys, taps and drags into moves. */
export function useDiscInput(match: HanoiMatch, { pegs, certain }: Position, seat?: Seat<Action>): DiscInput {
  const [taken, setHold] = useState<Hold>();
  const [refused, setRefused] = useState<DiscInput["refused"]>();
  // An undo or a restart can take the disc that is held.
  const slipped = taken?.disc !== undefined && !(certain && topOf(pegs, taken.peg) === taken.disc);
  const empty = taken !== undefined && certain && topOf(pegs, taken.peg) === undefined;
  const hold = seat && !slipped && !empty ? taken : undefined;
  useLayoutEffect(() => {
    if (taken && !hold) setHold(undefined);
  });
  const hinted = match.state.puzzle.hint !== undefined;
  useLayoutEffect(() => setRefused(undefined), [String(pegs.map((discs) => discs.length)), hinted]);

  function take(peg: Peg, pressedAt?: Point): void {
    if (match.state.puzzle.autoplay) seat?.send({ kind: "autoplay", on: false });
    if (certain && topOf(pegs, peg) === undefined) refuse(hanoiText.emptyPeg(peg + 1));
    setRefused(undefined);
    setHold({ peg, pressedAt, disc: certain ? topOf(pegs, peg) : undefined });
  }

  function put({ peg: from }: Hold, to: Peg): void {
    setHold(undefined);
    const [disc, below] = [topOf(pegs, from), topOf(pegs, to)];
    if (from === to) announce(hanoiText.putBack);
    // Where the page cannot know, the server judges the move in its turn.
    else if (!certain || isLegal(pegs, { from, to })) seat?.send({ kind: "move", from, to });
    else if (disc && below) {
      setRefused({ disc, below });
      playSound("bump");
    }
  }

  return {
    hold,
    refused,
    choose: (peg) => (hold ? put(hold, peg) : take(peg)),
    press: (point) => (hold ? put(hold, pegAt(point.x)) : take(pegAt(point.x), point)),
    drag(at) {
      if (!hold?.pressedAt) return;
      if (hold.at || distance(at, hold.pressedAt) > dragSlack) setHold({ ...hold, at });
    },
    release(point) {
      if (!hold?.pressedAt) return;
      if (distance(point, hold.pressedAt) > tapSlack) put(hold, pegAt(point.x));
      else setHold({ peg: hold.peg, disc: hold.disc });
    },
    cancel: () => setHold(undefined),
  };
}
