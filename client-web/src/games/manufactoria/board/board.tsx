import type { ComponentChildren, JSX, Ref } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell, Run } from "../../../protocol/games/manufactoria";
import type { Floor } from "../machine/cells";
import { describeCell } from "../machine/describe";
import type { Machine } from "../machine/machine";
import { words } from "../text";
import { FloorArt } from "./floor-art";
import { Robot } from "./robot";
import { TapeStrip } from "./tape";
import "./board.css";

export const cellId = ({ x, y }: Cell) => `cell-${x}-${y}`;

function cellsOf(floor: Floor, machine: Machine) {
  const from = (first: number) => Array.from({ length: floor.width }, (_, index) => first + index);
  return (
    <tbody>
      {from(floor.y).map((y) => (
        <tr key={y}>
          {from(floor.x).map((x) => (
            <td key={x} id={cellId({ x, y })} aria-label={describeCell(machine, floor, { x, y })} />
          ))}
        </tr>
      ))}
    </tbody>
  );
}

interface Props {
  floor: Floor;
  machine: Machine;
  run?: Run;
  /** For the table that lies over the picture, which is what a pointer presses and a screen reader reads. */
  grid?: JSX.HTMLAttributes<HTMLTableElement> & { ref: Ref<HTMLTableElement> };
  /** Drawn over the machine. */
  children?: ComponentChildren;
}

export function Board({ floor, machine, run, grid, children }: Props) {
  const cells = useMemo(() => cellsOf(floor, machine), [floor, machine]);
  return (
    <div class="mf-board-area">
      <TapeStrip run={run} />
      <div class="mf-board">
        <FloorArt floor={floor} machine={machine}>
          {children}
          {run && <Robot run={run} floor={floor} />}
        </FloorArt>
        <table aria-label={words.board.label} {...grid}>
          {cells}
        </table>
      </div>
    </div>
  );
}
