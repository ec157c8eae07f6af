import { useLayoutEffect } from "preact/hooks";
import { playSound } from "../sound/speaker";
import { Store, useStore } from "../state/store";

const latest = new Store({ words: "", count: 0 });

/** Tells a screen reader of something that leaves no trace on the page. The same words are said again each time. */
export function announce(words: string): void {
  latest.set({ words, count: latest.value.count + 1 });
}

/** Says, and sounds, that the player's action came to nothing. */
export function refuse(words: string): void {
  announce(words);
  playSound("bump");
}

export function Announcer() {
  const { words, count } = useStore(latest);
  useLayoutEffect(() => () => announce(""), []);
  return (
    <p class="visually-hidden" aria-live="polite">
      <span key={count}>{words}</span>
    </p>
  );
}
