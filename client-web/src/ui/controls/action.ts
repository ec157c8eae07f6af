import { useState } from "preact/hooks";
import { type Problem, problemOf, refusalOf } from "../../net/api";
import { text } from "../../text";

interface Progress {
  busy: boolean;
  problem?: Problem;
  /** The problem in the server's own words, which can name a place in what was sent. */
  reason?: string;
}

/** Runs one request at a time on the player's behalf, and remembers why the last one failed. */
export function useAction(): Progress & { run(action: () => Promise<unknown>): void } {
  const [state, setState] = useState<Progress>({ busy: false });
  function run(action: () => Promise<unknown>): void {
    if (state.busy) return;
    setState({ busy: true });
    action().then(
      () => setState({ busy: false }),
      (error) => {
        const problem = problemOf(error);
        setState({ busy: false, problem, reason: refusalOf(error)?.message ?? text.problems[problem] });
      },
    );
  }
  return { ...state, run };
}
