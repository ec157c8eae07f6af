import type { Match } from "../../net/match";
import type { Puzzle } from "../../protocol/puzzle";
import type { Aid } from "../game";

export type PuzzleMatch = Match<unknown, { puzzle: Puzzle; over: boolean }, { kind: string }>;

/** A race and the daily challenge do without some of a puzzle's aids. */
export const allows = ({ state }: Match, aid: Aid): boolean =>
  !(state as { puzzle?: Puzzle }).puzzle?.forbidden?.includes(aid);
