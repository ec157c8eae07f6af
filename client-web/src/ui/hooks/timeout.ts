import { useEffect } from "preact/hooks";

/** Calls `act` once `inputs` have stayed the same for `ms`. Without `ms`, it does not. */
export function useTimeout(act: () => void, ms: number | undefined, inputs: unknown[]): void {
  useEffect(() => {
    const timer = ms === undefined ? undefined : setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, inputs);
}
