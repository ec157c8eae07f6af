/**
 * Call at the end of a drag. Chromium takes a quick one for a fling even where nothing scrolls, and spends the next tap
 * on stopping it.
 */
export function preventFling(touchEnd: TouchEvent): void {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}
