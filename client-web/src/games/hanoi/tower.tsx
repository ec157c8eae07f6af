import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move, Pegs } from "../../protocol/games/hanoi";
import { reducedMotion } from "../../ui/hooks/motion";
import type { Point } from "../geometry";
import { type Layout, layoutFor, pegX, route, viewBox } from "./layout";
import { allPegs, goalPeg, topOf } from "./pegs";
import { colours, DiscShape } from "./shapes";

export const usualGlideMs = 170;

const placed = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

/** Keyframes that cover `points` at an even speed. */
function along(points: Point[]): Keyframe[] {
  let length = 0;
  const reached = points.map((point, index) => {
    const before = points[index - 1] ?? point;
    length += Math.hypot(point.x - before.x, point.y - before.y);
    return { point, distance: length };
  });
  return reached.map(({ point, distance }) => ({ transform: placed(point), offset: distance / (length || 1) }));
}

interface DiscProps extends Point {
  disc: number;
  layout: Layout;
  glideMs: number;
  marked: boolean;
}

/** It is at `x` and `y` at once. The glide is only for show, and starts from wherever the last one had got to. */
function Disc({ disc, x, y, layout, glideMs, marked }: DiscProps) {
  const shape = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const element = shape.current;
    if (!element) return;
    const glides = glideMs > 0 && element.style.transform && !reducedMotion.matches;
    const seen = glides ? new DOMMatrix(getComputedStyle(element).transform) : undefined;
    for (const glide of element.getAnimations()) glide.cancel();
    element.style.transform = placed({ x, y });
    if (!seen) return;
    const way = route({ x: Math.round(seen.e), y: seen.f }, { x, y }, layout.liftY);
    element.animate(along(way), { duration: way.length > 2 ? glideMs : glideMs / 2, easing: "ease-out" });
  }, [x, y]);
  return (
    <g ref={shape} class="hanoi-disc" data-marked={marked}>
      <DiscShape disc={disc} width={layout.discWidth(disc)} height={layout.discHeight} />
    </g>
  );
}

function Stand({ pegTop }: Layout) {
  const { width, height, floor } = viewBox;
  return (
    <>
      <path d={`M${pegX(goalPeg)} ${pegTop + 2}h46l-10 13 10 13h-46z`} fill="#e8503f" />
      {allPegs.map((peg) => (
        <path key={peg} d={`M${pegX(peg)} ${pegTop}V${floor}`} stroke={colours.rod} stroke-width="13" />
      ))}
      <rect x={-width} y={floor} width={width * 3} height={height} fill={colours.base} />
      <rect x={-width} y={floor} width={width * 3} height="7" fill={colours.baseEdge} />
      {allPegs.map((peg) => (
        <g key={peg} transform={`translate(${pegX(peg)} ${floor + 33})`}>
          <circle r="19" fill={peg === goalPeg ? colours.ink : "#0002"} />
          <text dy=".36em" fill={peg === goalPeg ? "#ffc53d" : colours.ink} font-size="24" font-weight="800">
            {peg + 1}
          </text>
        </g>
      ))}
    </>
  );
}

function HintArrow({ from, to, y }: Move & { y: number }) {
  const [start, end] = [pegX(from), pegX(to)];
  const turn = Math.sign(end - start) * 36;
  return (
    <g class="hanoi-hint">
      <path d={`M${start} ${y}q0 -40 ${turn} -40H${end - turn}q${turn} 0 ${turn} 40`} />
      <path d={`M${end - 14} ${y - 12}l14 16 14-16`} />
    </g>
  );
}

interface Lifted {
  disc: number;
  /** Where a pointer has it. Without one it waits above its peg. */
  at?: Point;
}

interface Props {
  pegs: Pegs;
  lifted?: Lifted;
  hint?: Move;
  glideMs?: number;
  pictureRef?: Ref<SVGSVGElement>;
}

export function Tower({ pegs, lifted, hint, glideMs = usualGlideMs, pictureRef }: Props) {
  const layout = layoutFor(pegs.flat().length);
  // Largest first, so that no disc changes its place in the page and a moving one passes in front.
  const discs = pegs
    .flatMap((stack, peg) => stack.map((disc, level) => ({ disc, x: pegX(peg), y: layout.restY(level) })))
    .sort((a, b) => b.disc - a.disc);
  return (
    <svg
      ref={pictureRef}
      class="hanoi-tower"
      viewBox={`0 0 ${viewBox.width} ${viewBox.height}`}
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      <Stand {...layout} />
      {hint && <HintArrow {...hint} y={layout.pegTop - 22} />}
      {discs.map(({ disc, x, y }) => {
        const held = lifted?.disc === disc ? lifted : undefined;
        return (
          <Disc
            key={disc}
            disc={disc}
            {...(held?.at ?? { x, y: held ? layout.liftY : y })}
            layout={layout}
            glideMs={held?.at ? 0 : glideMs}
            marked={held !== undefined || (hint !== undefined && topOf(pegs, hint.from) === disc)}
          />
        );
      })}
    </svg>
  );
}
