import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** `blank` is true when the canvas has lost its picture, so that even an unchanged picture must be drawn. */
type Paint = (context: CanvasRenderingContext2D, size: Size, blank: boolean) => void;

/** Paints an opaque canvas on every refresh of the screen. Its units are CSS pixels, and it has one pixel for each real one. */
export function useCanvas(paint: Paint): RefObject<HTMLCanvasElement> {
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(paint);
  latest.current = paint;

  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d", { alpha: false });
    if (!canvas || !context) return;
    let paintedRatio = 0;
    let request = 0;

    const refresh = () => {
      request = requestAnimationFrame(refresh);
      const ratio = devicePixelRatio;
      const box = canvas.getBoundingClientRect();
      const width = Math.round(box.width * ratio);
      const height = Math.round(box.height * ratio);
      if (width === 0 || height === 0) return;
      const blank = ratio !== paintedRatio || width !== canvas.width || height !== canvas.height;
      if (blank) {
        Object.assign(canvas, { width, height });
        context.scale(ratio, ratio);
        paintedRatio = ratio;
      }
      latest.current(context, { width: width / ratio, height: height / ratio }, blank);
    };
    refresh();
    return () => cancelAnimationFrame(request);
  }, []);

  return ref;
}
