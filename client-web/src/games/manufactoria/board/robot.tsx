import { useLayoutEffect, useRef } from "preact/hooks";
import { ticksPerSecond } from "../../../net/clock";
import type { Cell, Run } from "../../../protocol/games/manufactoria";
import { reducedMotion } from "../../../ui/hooks/motion";
import { colours, symbolColours } from "../colours";
import { type Floor, headingOf, keptInside, vectorOf } from "../machine/cells";
import { cellSide } from "./part-art";
import { RobotArt } from "./robot-art";

/** A single step should not crawl because the speed is slow. */
const longestStepMs = 160;

export function Robot({ run: { robot, trial, example, phase, move_ticks }, floor }: { run: Run; floor: Floor }) {
  const body = useRef<SVGGElement>(null);

  /** A robot that has left the board hangs over its edge. */
  function place(cell: Cell): string {
    const inside = keptInside(floor, cell);
    const along = (axis: "x" | "y") => (inside[axis] + (cell[axis] - inside[axis]) / 3) * cellSide;
    return `translate(${along("x")}px, ${along("y")}px)`;
  }

  useLayoutEffect(() => {
    if (robot.trail.length === 0 || reducedMotion.matches) return;
    const moveMs = (move_ticks * 1000) / ticksPerSecond;
    const stops = [...robot.trail, robot.cell].map((cell) => ({ transform: place(cell) }));
    const glide = body.current?.animate(stops, phase === "paused" ? Math.min(moveMs, longestStepMs) : moveMs);
    return () => glide?.cancel();
  }, [robot.steps, example]);

  return (
    <g ref={body} class="mf-robot" style={{ transform: place(robot.cell) }}>
      <RobotArt look={vectorOf(headingOf[robot.heading])} />
      {trial?.passed !== undefined && (
        <g transform="translate(11 -11)" stroke={colours.ink}>
          <circle r="8" fill={trial.passed ? symbolColours.g : symbolColours.r} stroke-width="1.5" />
          <path d={trial.passed ? "m-4 0 3 3 5-6" : "m-3-3 6 6m0-6-6 6"} fill="none" stroke-width="2.2" />
        </g>
      )}
    </g>
  );
}
