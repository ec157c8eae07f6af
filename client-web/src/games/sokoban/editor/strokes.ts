import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useNoFling } from "../../../ui/input/fling";
import type { Point } from "../../geometry";
import { panOrPinch, placeOf, zoomByWheel } from "../board/gestures";
import type { Rows } from "./sketch";
import type { SketchScreen } from "./sketch-screen";
import { lineBetween, outlineBetween, paint, press, type Tool } from "./tools";

type Pointer = JSX.TargetedPointerEvent<HTMLDivElement>;

const buttons = { main: 0, middle: 1 };

interface Stroke {
  tool: Tool;
  start: Point;
  squares: Point[];
}

interface Options {
  rows: Rows;
  tool: Tool;
  /** Shows a stroke that is under way, or with nothing the board as it is. */
  preview(rows?: Rows): void;
  onStroke(rows: Rows, last: Point): void;
}

/** One pointer paints, and the right button erases. Two fingers or the middle button pan, and call a stroke off. */
export function useStrokes(screen: SketchScreen | undefined, options: Options): JSX.HTMLAttributes<HTMLDivElement> {
  const { rows, tool, preview, onStroke } = options;
  const pointers = useRef(new Map<number, Point>()).current;
  const stroke = useRef<Stroke>();
  useNoFling();
  if (!screen) return {};

  function drawn({ tool, start, squares }: Stroke, { shiftKey }: Pointer): Rows {
    if (squares.length === 1) return press(rows, start, tool);
    return paint(rows, shiftKey && tool !== "player" ? outlineBetween(start, squares.at(-1) ?? start) : squares, tool);
  }

  function drop(): void {
    stroke.current = undefined;
    preview();
  }

  return {
    onPointerDown(event: Pointer) {
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, placeOf(event));
      if (pointers.size > 1 || event.button === buttons.middle) return drop();
      const start = screen.pointAt(placeOf(event));
      stroke.current = { tool: event.button === buttons.main ? tool : "floor", start, squares: [start] };
      preview(drawn(stroke.current, event));
    },
    onPointerMove(event: Pointer) {
      const at = screen.pointAt(placeOf(event));
      if (event.pointerType === "mouse") screen.point(screen.squareAt(placeOf(event)));
      if (!stroke.current) return panOrPinch(screen, pointers, event);
      pointers.set(event.pointerId, placeOf(event));
      const { squares } = stroke.current;
      const further = lineBetween(squares.at(-1) ?? at, at);
      squares.push(...further);
      if (further.length > 0) preview(drawn(stroke.current, event));
    },
    onPointerUp(event: Pointer) {
      pointers.delete(event.pointerId);
      if (stroke.current) onStroke(drawn(stroke.current, event), screen.pointAt(placeOf(event)));
      drop();
    },
    onPointerCancel({ pointerId }) {
      pointers.delete(pointerId);
      drop();
    },
    onPointerLeave: () => screen.point(undefined),
    onContextMenu: (event) => event.preventDefault(),
    // The page scrolls too, so the wheel is left to it while the whole board is in view.
    onWheel: (event) => (event.ctrlKey || screen.roams.value) && zoomByWheel(screen, event),
  };
}
