import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../../protocol/games/manufactoria";
import { colours } from "../colours";
import { type Floor, headings, neighbour, sameCell, south, turned } from "../machine/cells";
import { keyOf, type Machine, partAt } from "../machine/machine";
import { waysOut } from "../machine/parts";
import { cellSide, PartArt } from "./part-art";

export const at = ({ x, y }: Cell) => `translate(${x * cellSide} ${y * cellSide})`;

/** The rectangle of the picture that these cells cover. */
export const boxOf = ({ x, y, width = 1, height = 1 }: Cell & { width?: number; height?: number }) => ({
  x: (x - 0.5) * cellSide,
  y: (y - 0.5) * cellSide,
  width: width * cellSide,
  height: height * cellSide,
});

function inletsOf(machine: Machine, floor: Floor, cell: Cell) {
  return headings.filter((side) => {
    const from = neighbour(cell, side);
    const part = partAt(machine, from);
    return (part ? waysOut(part) : sameCell(from, floor.entry) ? [south] : []).includes(turned(side, 2));
  });
}

function Ground({ floor }: { floor: Floor }) {
  const box = boxOf(floor);
  const lines = Array.from({ length: floor.width + 1 }, (_, index) => index * cellSide).map(
    (along) => `M${box.x + along} ${box.y}v${box.height}M${box.x} ${box.y + along}h${box.width}`,
  );
  return (
    <>
      <rect {...box} fill={colours.tile} />
      <path d={lines.join("")} stroke={colours.floor} stroke-width="2" />
      <g transform={at(floor.entry)}>
        <path d="M-11 0h22v20.5h-22z" fill={colours.belt} />
        <circle r="15.5" fill={colours.ink} stroke={colours.arrow} stroke-width="3" />
        <path d="M0-7V7m-6-6 6 6 6-6" fill="none" stroke={colours.arrow} stroke-width="2.8" />
      </g>
      <g transform={at(floor.exit)}>
        <path d="M-18 19V0a18 18 0 0 1 36 0v19z" fill={colours.gold} />
        <path d="m-8 4 6 6L9-3" fill="none" stroke={colours.ink} stroke-width="4" />
      </g>
    </>
  );
}

/** A board with a machine on it. `children` are drawn on top. */
export function FloorArt({
  floor,
  machine,
  children,
}: {
  floor: Floor;
  machine: Machine;
  children?: ComponentChildren;
}) {
  // A run redraws the robot 60 times a second, and none of this.
  const still = useMemo(
    () => (
      <g>
        <Ground floor={floor} />
        {[...machine.values()].map((part) => (
          <g key={keyOf(part)} transform={at(part)}>
            <PartArt part={part} inlets={inletsOf(machine, floor, part)} />
          </g>
        ))}
      </g>
    ),
    [floor, machine],
  );
  return (
    <svg class="mf-art" viewBox={Object.values(boxOf(floor)).join(" ")} aria-hidden="true">
      {still}
      {children}
    </svg>
  );
}
