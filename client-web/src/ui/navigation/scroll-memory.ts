// Back returns to the place where a page was left. The browser cannot do that itself, as the content comes later.
import { keepWithVisit, keptWithVisit } from "./visit";

/** Safari refuses more than a hundred changes of the history in 30 s. */
const saveAfterMs = 400;
const longestWaitMs = 10_000;

let saveTimer: number | undefined;
let nextTry: number | undefined;

function stopRestoring(): void {
  if (nextTry !== undefined) cancelAnimationFrame(nextTry);
  nextTry = undefined;
}

/** For just before the page is left. If its place has not been reached yet, that stays its place. */
export function saveScroll(): void {
  clearTimeout(saveTimer);
  if (nextTry === undefined) keepWithVisit("scroll", scrollY);
  stopRestoring();
}

/** Tries until the page has grown long enough, or the visitor takes over. */
export function restoreScroll(): void {
  clearTimeout(saveTimer);
  stopRestoring();
  const top = keptWithVisit<number>("scroll") ?? 0;
  const deadline = performance.now() + longestWaitMs;
  function attempt(): void {
    scrollTo(0, top);
    const done = Math.abs(scrollY - top) < 1 || performance.now() > deadline;
    nextTry = done ? undefined : requestAnimationFrame(attempt);
  }
  nextTry = requestAnimationFrame(attempt);
}

export function startScrollMemory(): void {
  history.scrollRestoration = "manual";
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, stopRestoring, { passive: true });
  addEventListener("scroll", () => {
    clearTimeout(saveTimer);
    if (nextTry === undefined) saveTimer = setTimeout(saveScroll, saveAfterMs);
  });
  if (keptWithVisit("scroll")) restoreScroll();
}
