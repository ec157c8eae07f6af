import { counted } from "../../text/format";
import { translated } from "../../text/language";

const discs = (count: number) => `${count} ${count === 1 ? "disc" : "discs"}`;
const moves = (count: number) => counted(count, "move");

/** Pegs are numbered as their keys are, from 1. */
const en = {
  name: "Hanoi",
  tagline: "Move the tower, one disc at a time.",
  tower: { group: "From a tower", name: discs },
  scrambled: { group: "Scrambled", name: (count: number) => `${count}\u00a0scrambled` },
  about: "The fewest moves win, then the shortest time.",
  race: "The same scramble for all. The first to finish the tower wins.",
  guide:
    "Move every disc to the peg with the flag, one at a time. A disc never goes on a smaller one. The fewer moves, the better.",
  raceGuide:
    "Move every disc to the peg with the flag, one at a time. A disc never goes on a smaller one. Be the first: moves do not count.",
  blocked: "That disc cannot go there.",
  emptyPeg: (peg: number) => `Peg ${peg} has no disc.`,
  putBack: "The disc is back on its peg.",
  minimum: "Minimum",
  atBest: (count: number) => `${moves(count)} at best`,
  minimumIs: (count: number) => `The minimum is ${moves(count)}.`,
  undoCost: "Undo and redo each count as a move.",
  withoutUndone: (count: number) =>
    `What was undone is left out here. With it, and with each undo and redo, the match counts ${moves(count)}.`,
  explainTime: (time: string) => `The time of ${time} runs from the first move to the last.`,
  confirmRestart: (count: number) => `Restart after ${moves(count)}? This cannot be undone.`,
  perfect: "Perfect!",
  solved: "Solved",
  resigned: "Match ended",
  pegKeys: "Take, put, cancel",
  escape: "Esc",
  touchHelp: "Drag or tap the discs to the flag.",
  peg: (peg: number, isGoal: boolean, held: number[]) =>
    `Peg ${peg}${isGoal ? ", the goal" : ""}: ${held.length > 0 ? `from the top, ${held.join(", ")}` : "empty"}`,
  move: (from: number, to: number) => `${from}→${to}`,
  holding: (disc: number, peg: number) => `Holding disc ${disc} from peg ${peg}.`,
  moved: (disc: number, from: number, to: number) => `Disc ${disc} from peg ${from} to peg ${to}.`,
  tooLarge: (disc: number, below: number) => `Disc ${disc} cannot go on disc ${below}.`,
  hint: (from: number, to: number) => `Hint: peg ${from} to peg ${to}.`,
  count: (count: number) => `${moves(count)}.`,
};

export const hanoiText = translated("hanoi", en);
