import { useEffect, useRef, useState } from "preact/hooks";
import { type Problem, problemOf } from "./api";

const retryMs = 2000;

export interface Loaded<Value> {
  /** The latest answer. It stays while a newer one loads or fails. */
  value?: Value;
  problem?: Problem;
  reload(): void;
}

/**
 * Runs `load` now, whenever `inputs` change, and every `pollMs` while the tab is visible.
 * An unreachable or restarting server is tried again by itself. One load runs at a time.
 */
export function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[], pollMs?: number): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: Problem }>({});
  const reload = useRef(() => {});

  useEffect(() => {
    let timer: number | undefined;
    let stopped = false;
    let running = false;
    let wantedAgain = false;

    async function run(): Promise<void> {
      wantedAgain = running;
      if (running) return;
      running = true;
      clearTimeout(timer);
      const outcome = await load().then(
        (value) => ({ value, problem: undefined }),
        (error) => ({ problem: problemOf(error) }),
      );
      running = false;
      if (stopped) return;
      setState((before) => ({ ...before, ...outcome }));
      if (wantedAgain) run();
      else if (outcome.problem === "unreachable" || outcome.problem === "stopping") timer = setTimeout(run, retryMs);
      else if (pollMs) timer = setTimeout(poll, pollMs);
    }

    function poll(): void {
      if (document.hidden) timer = setTimeout(poll, pollMs);
      else run();
    }

    reload.current = run;
    run();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, inputs);

  return { ...state, reload: () => reload.current() };
}
