import { useEffect, useRef, useState } from "preact/hooks";

const checkEveryMs = 100;

/** A number that changes with time, such as the seconds left. It renders again only when the number is another. */
export function useTicking(read: () => number): number {
  const shown = read();
  const latest = useRef({ read, shown });
  latest.current = { read, shown };
  const [, setChanges] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => {
      if (latest.current.read() !== latest.current.shown) setChanges((changes) => changes + 1);
    }, checkEveryMs);
    return () => clearInterval(timer);
  }, []);
  return shown;
}
