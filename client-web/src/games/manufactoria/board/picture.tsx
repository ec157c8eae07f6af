import { useMemo } from "preact/hooks";
import type { Match } from "../../../net/match";
import type { Setup, State } from "../../../protocol/games/manufactoria";
import { floorOf } from "../machine/cells";
import { readCode } from "../machine/machine";
import { Board } from "./board";

/** A match's machine and robot, with nothing to edit. */
export function Picture({ match: { setup, state } }: { match: Match<Setup, State> }) {
  const floor = useMemo(() => floorOf(setup.size), [setup.size]);
  const machine = useMemo(() => readCode(state.machine.code), [state.machine.code]);
  return <Board floor={floor} machine={machine} run={state.run} />;
}
