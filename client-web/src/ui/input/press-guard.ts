// A control that appears or moves under a finger takes no press until that finger has rested. The second half of a
// double tap then does nothing, while keys, and controls that stay where they are, act at once.
import "./press-guard.css";

const controls = "a, button, label, select, summary";
/** How far from the first tap a second may land. */
const reachPixels = 24;
/** A button sinks about this far when it is pressed. */
const jitterPixels = 4;
const restMs = 500;

interface Spot {
  x: number;
  y: number;
}

/** The controls within reach of a spot, each with its distance. */
function controlsNear({ x, y }: Spot, within: ParentNode): Map<Element, number> {
  const near = new Map<Element, number>();
  for (const control of within.querySelectorAll(controls)) {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (width > 0 && distance <= reachPixels) near.set(control, distance);
  }
  return near;
}

let pressed: { spot: Spot; before: Map<Element, number> } | undefined;
let restTimer: number | undefined;
const guarded = new Set<Element>();

const changes = new MutationObserver(() => {
  if (!pressed) return;
  for (const [control, distance] of controlsNear(pressed.spot, document)) {
    const cameCloser = distance + jitterPixels < (pressed.before.get(control) ?? Number.POSITIVE_INFINITY);
    if (!cameCloser || guarded.has(control)) continue;
    guarded.add(control);
    control.setAttribute("data-guarded", "");
  }
});

function release(): void {
  changes.disconnect();
  for (const control of guarded) control.removeAttribute("data-guarded");
  guarded.clear();
  pressed = undefined;
}

function onPress({ clientX: x, clientY: y, target }: PointerEvent): void {
  clearTimeout(restTimer);
  if (!pressed || Math.hypot(x - pressed.spot.x, y - pressed.spot.y) > reachPixels) release();
  // What lies behind a dialog appears when the dialog closes.
  const dialog = target instanceof Element ? target.closest("dialog") : null;
  pressed = { spot: { x, y }, before: controlsNear({ x, y }, dialog ?? document) };
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}

function onLift(): void {
  clearTimeout(restTimer);
  restTimer = setTimeout(release, restMs);
}

let clicked: Element | null = null;

/** The second half of a double click would select the text of the page that the first half opened. */
function onMouseDown(event: MouseEvent): void {
  if (event.detail > 1 && clicked && !clicked.isConnected) event.preventDefault();
  clicked = event.target instanceof Element ? event.target.closest(controls) : null;
}

/** A control is known by its element, so two that take turns in one place need different keys. */
export function startPressGuard(): void {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  // A browser's own menu or list may take the lifting for itself.
  for (const type of ["pointerup", "pointercancel", "contextmenu", "change"]) {
    addEventListener(type, onLift, { capture: true });
  }
}
