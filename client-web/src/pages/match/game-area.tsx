import { useLayoutEffect, useRef } from "preact/hooks";
import { matchText } from "./text";

/**
 * The board's stop for the focus. A screen reader passes keys on to an application, where it would otherwise keep them.
 * It is empty, so that the board beside it can still be read as a document.
 */
export function GameArea({ name }: { name: string }) {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, main")) area.current?.focus({ preventScroll: true });
  }, []);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is operated from its focus
  return <div ref={area} class="game-area" role="application" tabIndex={0} aria-label={matchText.gameArea(name)} />;
}
