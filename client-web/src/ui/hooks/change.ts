import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls `onChange` each time that `value` is another, but not for the one that it starts with. */
export function useChange<Value>(value: Value, onChange: (before: Value) => void): void {
  const seen = useRef(value);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = value;
    if (before !== value) onChange(before);
  }, [value]);
}
