import { useWindowEvent } from "../hooks/listen";

/** Whether the browser has a use of its own for so many fingers that drag from here. */
function mayPanFrom(element: Element | null, fingers: number): boolean {
  if (!element || element.matches("input, select, textarea")) return true;
  const { touchAction, overflow } = getComputedStyle(element);
  if (touchAction !== "auto") return touchAction !== "none" && (touchAction !== "pinch-zoom" || fingers > 1);
  return /auto|scroll/.test(overflow) || mayPanFrom(element.parentElement, fingers);
}

/**
 * For a page on which fingers drag. Chromium takes a quick drag for a fling even where nothing may scroll, and spends the
 * next tap on stopping it. Only the drag's first move can call that off.
 */
export function useNoFling(): void {
  useWindowEvent("touchmove", (event) => {
    const { cancelable, touches, target } = event;
    if (cancelable && target instanceof Element && !mayPanFrom(target, touches.length)) event.preventDefault();
  });
}
