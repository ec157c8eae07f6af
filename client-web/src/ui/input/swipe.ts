import { useRef } from "preact/hooks";
import type { Direction } from "../../protocol/common";
import { useWindowEvent } from "../hooks/listen";
import { useNoFling } from "./fling";

export const swipePixels = 20;

interface Finger {
  x: number;
  y: number;
  last?: Direction;
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

/**
 * Reports swipes that begin anywhere but on a control, as soon as they are long enough. Each finger counts by itself.
 * With `steering`, a finger that stays down swipes again each time it changes direction.
 * With `oneFinger`, a second finger calls the swipe off, which leaves two free to pinch.
 */
export function useSwipe(onSwipe: (to: Direction) => void, { steering = false, oneFinger = false } = {}): void {
  const fingers = useRef(new Map<number, Finger>()).current;
  useNoFling();

  useWindowEvent("pointerdown", ({ pointerId, pointerType, isPrimary, target, clientX, clientY }) => {
    const onControl = target instanceof Element && target.closest("a, button, input, dialog");
    if (oneFinger && !isPrimary) fingers.clear();
    else if (pointerType !== "mouse" && !onControl) fingers.set(pointerId, { x: clientX, y: clientY });
  });
  useWindowEvent("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger || Math.hypot(x - finger.x, y - finger.y) < swipePixels) return;
    const to = directionOf(x - finger.x, y - finger.y);
    if (steering) fingers.set(pointerId, { x, y, last: to });
    else fingers.delete(pointerId);
    if (to !== finger.last) onSwipe(to);
  });
  useWindowEvent("pointerup", ({ pointerId }) => fingers.delete(pointerId));
  useWindowEvent("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
