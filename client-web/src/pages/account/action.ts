import { useState } from "preact/hooks";
import { type Problem, problemOf } from "../../net/api";

/** Runs one request at a time on the player's behalf, and remembers why the last one failed. */
export function useAction(): { busy: boolean; problem?: Problem; run(action: () => Promise<unknown>): void } {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  function run(action: () => Promise<unknown>): void {
    if (state.busy) return;
    setState({ busy: true });
    action().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, problem: problemOf(error) }),
    );
  }
  return { ...state, run };
}
