import { useEffect, useRef, useState } from "preact/hooks";
import { ticksPerSecond } from "../../../net/clock";

const checkEveryMs = 100;

/** Counts down in whole seconds, and renders again only when the number changes. */
export function useSeconds(ticksLeft: () => number): number {
  const read = () => Math.max(0, Math.ceil(ticksLeft() / ticksPerSecond));
  const latest = useRef(read);
  latest.current = read;
  const [, show] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => show(latest.current()), checkEveryMs);
    return () => clearInterval(timer);
  }, []);
  return read();
}
