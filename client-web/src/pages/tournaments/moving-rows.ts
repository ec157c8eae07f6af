import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../ui/hooks/motion";

const timing = { duration: 600, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** For the parent of keyed rows. When their `order` changes, each slides from where it was, and a new one fades in. */
export function useMovingRows<Parent extends HTMLElement>(order: string): RefObject<Parent> {
  const parent = useRef<Parent>(null);
  const tops = useRef<Map<Element, number>>();
  useLayoutEffect(() => {
    const rows = [...(parent.current?.children ?? [])] as HTMLElement[];
    const before = tops.current;
    tops.current = new Map(rows.map((row) => [row, row.offsetTop]));
    if (!before || reducedMotion.matches) return;
    for (const [row, top] of tops.current) {
      const from = before.get(row);
      if (from === undefined) row.animate({ opacity: [0, 1] }, timing);
      else if (from !== top) row.animate({ translate: [`0 ${from - top}px`, "0 0"] }, timing);
    }
  }, [order]);
  return parent;
}
