import { useEffect, useRef, useState } from "preact/hooks";

/** Follows `value`, but keeps each one for a while, unless that is none. */
export function useHeld<Value>(value: Value, holdMs: number): Value {
  const [held, setHeld] = useState(value);
  const since = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    if (value === held) return;
    function follow(): void {
      since.current = value ? performance.now() : Number.NEGATIVE_INFINITY;
      setHeld(value);
    }
    const timer = setTimeout(follow, Math.max(0, since.current + holdMs - performance.now()));
    return () => clearTimeout(timer);
  }, [value, held]);
  return held;
}
