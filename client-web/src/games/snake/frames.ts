import { useLayoutEffect, useRef } from "preact/hooks";
import type { SnakeMatch } from "./predict";

/** A spectator draws 6 ticks behind, and at most one frame comes in a tick. */
const framesKept = 16;

/** The last few frames, the newest first, for a board that draws behind them. */
export function useFrames(match: SnakeMatch): { readonly current: SnakeMatch[] } {
  const newestFirst = useRef([match]);
  useLayoutEffect(() => {
    const older = newestFirst.current.filter(({ tick }) => tick < match.tick);
    newestFirst.current = [match, ...older].slice(0, framesKept);
  }, [match]);
  return newestFirst;
}
