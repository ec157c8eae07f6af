import type { Cell, Colour, Letter, Part } from "../../../protocol/games/manufactoria";

/** The parts on a board, by cell. It is never changed in place, so undo only has to keep the old one. */
export type Machine = ReadonlyMap<string, Part>;

export const keyOf = ({ x, y }: Cell) => `${x}:${y}`;
export const partAt = (machine: Machine, cell: Cell) => machine.get(keyOf(cell));
export const machineOf = (parts: Part[]): Machine => new Map(parts.map((part) => [keyOf(part), part]));
export const withParts = (machine: Machine, parts: Part[]) => machineOf([...machine.values(), ...parts]);

export const without = (machine: Machine, goes: (part: Part) => boolean) =>
  machineOf([...machine.values()].filter((part) => !goes(part)));

/** The measure `parts`, to which each writing lane adds one. */
export const countParts = (machine: Machine) =>
  [...machine.values()].reduce((count, { h, v }) => count + 1 + (h ? 1 : 0) + (v ? 1 : 0), 0);

export const writePart = ({ letter, x, y, f, h, v }: Part) =>
  `${letter}${x}:${y}f${f}${h ? `h${h}` : ""}${v ? `v${v}` : ""};`;

/** Bare parts, in the server's order, so that equal machines have equal codes. */
export const writeCode = (machine: Machine) =>
  [...machine.values()]
    .sort((one, other) => one.y - other.y || one.x - other.x)
    .map(writePart)
    .join("");

/** Only for a code that this page or the server wrote. What people paste is read by the server. */
export function readCode(code: string): Machine {
  const [parts = ""] = code.split("ctm=");
  return machineOf(
    [...parts.matchAll(/([cipqbrgy])(\d+):(\d+)f([0-7])(?:h([brgy]))?(?:v([brgy]))?;/g)].map(
      ([, letter, x, y, f, h, v]) => ({
        letter: letter as Letter,
        x: Number(x),
        y: Number(y),
        f: Number(f),
        h: h as Colour | undefined,
        v: v as Colour | undefined,
      }),
    ),
  );
}

export const bareCode = (code: string) => writeCode(readCode(code));
