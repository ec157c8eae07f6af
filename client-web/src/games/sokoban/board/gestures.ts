import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { swipePixels } from "../../../ui/input/swipe";
import { distance, type Point } from "../../geometry";
import type { Screen } from "./screen";
import type { SquareInput } from "./square-input";
import type { Viewport } from "./viewport";

const mouseSlackPixels = 6;
const wheelPixelsToDouble = 350;

type Surface = HTMLDivElement;
type Pointer = JSX.TargetedPointerEvent<Surface>;

interface Gesture {
  start: Point;
  /** A swipe is left to whoever listens for swipes. */
  kind: "tap" | "carry" | "pan" | "swipe";
}

export function placeOf({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<Surface>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Moves one of the pointers that are down. Alone it pans, and with another it zooms. */
export function panOrPinch(screen: Viewport, pointers: Map<number, Point>, event: Pointer): void {
  const [before, at] = [pointers.get(event.pointerId), placeOf(event)];
  if (!before) return;
  pointers.set(event.pointerId, at);
  const other = [...pointers.values()].find((place) => place !== at);
  if (other) screen.zoom(distance(at, other) / Math.max(1, distance(before, other)), other);
  else screen.pan(at.x - before.x, at.y - before.y);
}

export function zoomByWheel(screen: Viewport, event: JSX.TargetedWheelEvent<Surface>): void {
  event.preventDefault();
  // A pinch on a touchpad comes as a wheel with Ctrl held, in much smaller steps.
  screen.zoom(2 ** ((-event.deltaY * (event.ctrlKey ? 4 : 1)) / wheelPixelsToDouble), placeOf(event));
}

/** A mouse drags a box or the board, and its wheel zooms. Two fingers pan and pinch, since one is for swiping. */
export function useGestures(screen: Screen | undefined, input: SquareInput | undefined): JSX.HTMLAttributes<Surface> {
  const pointers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Gesture>({ start: { x: 0, y: 0 }, kind: "tap" }).current;
  if (!screen) return {};

  const kindOfDrag = (byMouse: boolean): Gesture["kind"] => {
    if (!input) return "pan";
    if (!byMouse) return "swipe";
    return input.grab(screen.floorAt(gesture.start)) ? "carry" : "pan";
  };

  return {
    onPointerDown(event: Pointer) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, placeOf(event));
      Object.assign(gesture, { start: placeOf(event), kind: pointers.size > 1 ? "pan" : "tap" });
    },
    onPointerMove(event: Pointer) {
      const at = placeOf(event);
      const byMouse = event.pointerType === "mouse";
      if (byMouse) screen.point(input && screen.floorAt(at));
      if (!pointers.has(event.pointerId)) return;
      if (gesture.kind === "tap") {
        if (distance(at, gesture.start) < (byMouse ? mouseSlackPixels : swipePixels)) return;
        gesture.kind = kindOfDrag(byMouse);
      }
      if (gesture.kind === "pan") panOrPinch(screen, pointers, event);
      else pointers.set(event.pointerId, at);
    },
    onPointerUp(event: Pointer) {
      if (!pointers.delete(event.pointerId)) return;
      if (gesture.kind === "tap") input?.tap(screen.floorAt(gesture.start));
      if (gesture.kind === "carry") input?.drop(screen.floorAt(placeOf(event)));
    },
    onPointerCancel: ({ pointerId }) => pointers.delete(pointerId),
    onPointerLeave: () => screen.point(undefined),
    onWheel: (event) => zoomByWheel(screen, event),
  };
}
