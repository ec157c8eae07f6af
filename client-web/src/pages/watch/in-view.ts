import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** What only flies past in a scroll is never reported, which keeps the socket under its rate limit. */
const settleMs = 200;

/** Which children of an element are on the screen. Each child has one of `ids` as its `data-id`. */
export function useInView<List extends HTMLElement>(ids: string[]): [RefObject<List>, Set<string>] {
  const list = useRef<List>(null);
  const [inView, setInView] = useState(new Set<string>());

  useEffect(() => {
    const seen = new Set<string>();
    let timer: number | undefined;
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const id = target.getAttribute("data-id") ?? "";
        if (isIntersecting) seen.add(id);
        else seen.delete(id);
      }
      clearTimeout(timer);
      timer = setTimeout(() => setInView(new Set(seen)), settleMs);
    });
    for (const child of list.current?.children ?? []) observer.observe(child);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [ids.join()]);

  return [list, inView];
}
