import type { Cell, Part } from "../../../protocol/games/manufactoria";
import { canBuildOn, type Floor, type Heading, headingTo, turned } from "./cells";
import { keyOf, type Machine, partAt } from "./machine";
import { fromLanes, isBranch, laneAcross, laneAlong, lanesOf } from "./parts";

/**
 * What a cell holds once `part` is laid on it. A writer on a crossing takes over one lane,
 * and with `across`, so does any conveyor or writer that is laid at right angles to another.
 */
export function laidOn(machine: Machine, part: Part, across: boolean): Part {
  const [lane, second] = lanesOf(part);
  const old = partAt(machine, part);
  if (!lane || second || !(across || (lane.writes && old?.letter === "i"))) return part;
  return fromLanes(part, lane, laneAcross(old, lane.heading));
}

/** A belt goes round what is there where it can: it keeps branches and colours, and joins a belt that it ends on. */
function beltOn(cell: Cell, old: Part | undefined, arriving?: Heading, leaving?: Heading): Part | undefined {
  const heading = leaving ?? arriving;
  if (heading === undefined || (old && isBranch(old.letter))) return old;
  if (!old) return fromLanes(cell, { heading });
  const along = laneAlong(old, heading);
  if (leaving === undefined && along?.heading !== turned(heading, 2)) return old;
  const turns = arriving !== undefined && leaving !== undefined && arriving !== leaving;
  const crosses = old.letter === "i" ? !turns : arriving === leaving;
  if (crosses) return fromLanes(cell, { heading, writes: along?.writes }, laneAcross(old, heading));
  return fromLanes(cell, { heading, writes: old.letter === "i" ? undefined : lanesOf(old)[0]?.writes });
}

/** Each cell of `path` shares a side with the next. */
export function withBelt(machine: Machine, floor: Floor, path: Cell[]): Machine {
  const result = new Map(machine);
  path.forEach((cell, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    const part = beltOn(cell, partAt(result, cell), before && headingTo(before, cell), after && headingTo(cell, after));
    if (part && canBuildOn(floor, cell)) result.set(keyOf(cell), part);
  });
  return result;
}
