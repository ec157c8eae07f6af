import { useEffect, useRef } from "preact/hooks";

/** After a change, the open pages ask for their own part over this long for each of them, and so never all at once. */
const spreadMs = 30;

/** For `useTopic`: calls `ask` once for a burst of changes, after `leastMs` and at this page's turn. */
export function useSpread(ask: () => void, leastMs = () => 0): (subscribers: number) => void {
  const timer = useRef<number>();
  useEffect(() => () => clearTimeout(timer.current), []);
  function fire(): void {
    timer.current = undefined;
    ask();
  }
  return (subscribers) => {
    timer.current ??= setTimeout(fire, Math.random() * subscribers * spreadMs + leastMs());
  };
}
