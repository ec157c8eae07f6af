import { type Shape, wall } from "./art";

/** A piece of a wall that runs from side to side. */
export const ledge = wall({ up: true, down: true, left: false, right: false });

/** For the home page's pictures, which are SVG. A board draws the same shapes on a canvas. */
export function Shapes({ shapes }: { shapes: Shape[] }) {
  return (
    <>
      {shapes.map(([path, colour, line]) => (
        <path key={path + colour} d={path} fill={line ? "none" : colour} stroke={colour} stroke-width={line ?? 0} />
      ))}
    </>
  );
}
