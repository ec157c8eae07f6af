import type { Action } from "../../../protocol/games/sokoban";
import type { Seat } from "../../game";
import type { SokobanMatch } from "../level";

/** What the player does to squares. A spectator has none. */
export interface SquareInput {
  tap(square: number | undefined): void;
  /** Returns whether there was a box to take hold of. */
  grab(square: number | undefined): boolean;
  drop(square: number | undefined): void;
}

/** Turns clicks into actions. Whether a walk or a push is possible is for the server to say. */
export function squareInputOf({ state, pending }: SokobanMatch, { send }: Seat<Action>): SquareInput {
  // A quick second click must not wait for the answer to the first.
  const last = pending.at(-1)?.action;
  const held = last ? (last.kind === "pick" ? last.box : undefined) : state.picked?.box;
  const isBox = (square: number | undefined) => square !== undefined && state.boxes.includes(square);

  function drop(square: number | undefined): void {
    if (held === undefined || square === held) return;
    if (square !== undefined) send({ kind: "push", box: held, square });
    send({ kind: "pick" });
  }

  return {
    tap(square) {
      if (isBox(square)) send(square === held ? { kind: "pick" } : { kind: "pick", box: square });
      else if (held !== undefined) drop(square);
      else if (square !== undefined) send({ kind: "walk", square });
    },
    grab(square) {
      if (isBox(square)) send({ kind: "pick", box: square });
      return isBox(square);
    },
    drop,
  };
}
