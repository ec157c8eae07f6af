import { useLayoutEffect, useRef } from "preact/hooks";

/** These two are the document's, but bubble up to the window. */
type Events = WindowEventMap & { visibilitychange: Event; fullscreenchange: Event };

/** Listens on the window for as long as the component is shown, always with the latest `handler`. */
export function useWindowEvent<Type extends keyof Events>(type: Type, handler: (event: Events[Type]) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event) => latest.current(event as Events[Type]);
    addEventListener(type, listener, { passive: false });
    return () => removeEventListener(type, listener);
  }, [type]);
}
