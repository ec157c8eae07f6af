import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** `blank` is true when the canvas has lost its picture, so that even an unchanged picture must be drawn. */
type Paint = (context: CanvasRenderingContext2D, blank: boolean) => void;

/** Paints a square canvas on every refresh of the screen, in a space `units` wide, with one pixel for each real one. */
export function useCanvas(units: number, paint: Paint): RefObject<HTMLCanvasElement> {
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(paint);
  latest.current = paint;

  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    let paintedSide = 0;
    let request = 0;

    const refresh = () => {
      const side = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
      const blank = side !== paintedSide;
      if (blank) {
        canvas.width = canvas.height = paintedSide = side;
        context.scale(side / units, side / units);
      }
      latest.current(context, blank);
      request = requestAnimationFrame(refresh);
    };
    refresh();
    return () => cancelAnimationFrame(request);
  }, [units]);

  return ref;
}
