// Each game's folder has a demo.tsx: the moving picture, 200 by 220, in its doorway on the home page.
// It draws one beat, and the classes of pages/demo.css carry its shapes from there to the next.

export const beatMs = 320;

export interface DemoProps {
  /** Counts up from 0 for ever. */
  beat: number;
}

/** A style, since only a transform that is set as one can have a transition in every browser. */
export const at = (x: number, y: number, scale = 1) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
