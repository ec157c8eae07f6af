import type { Setup } from "../../../protocol/games/manufactoria";

/** In the order of a link's `tools`, which counts from -1. */
const toolboxes = ["ci", "cip", "cipbr", "cipgy", "cipqbrgy"];

export interface Test {
  tape: string;
  /** As in a link: accept, reject, or leave with `output`. */
  outcome: "*" | "x" | "";
  output: string;
}

/** A custom level as its form has it. Its JSON is the code of a draft. */
export interface Level {
  name: string;
  description: string;
  side: number;
  toolbox: number;
  numeric: boolean;
  tests: Test[];
}

export const blankTest: Test = { tape: "", outcome: "*", output: "" };
const blankLevel: Level = { name: "", description: "", side: 9, toolbox: 4, numeric: false, tests: [blankTest] };

export const levelLike = ({ custom, size, parts, numeric, examples }: Setup): Level => ({
  name: custom?.name ?? "",
  description: custom?.description ?? "",
  side: size,
  toolbox: toolboxes.findIndex((letters) => parts.every((letter) => letters.includes(letter))),
  numeric,
  tests: examples.map(({ tape, expected: { accept, output } }) => ({
    tape: tape.symbols,
    outcome: output ? "" : accept ? "*" : "x",
    output: output?.symbols ?? "",
  })),
});

export function linkOf({ name, description, side, toolbox, numeric, tests }: Level): string {
  // A semicolon would end the field, even when it is escaped.
  const prose = (typed: string) => encodeURIComponent(typed.trim().replaceAll(";", ",").replace(/\s+/g, "_"));
  const list = tests.map(({ tape, outcome, output }) => `${tape}:${outcome || output}`).join("|");
  return `?ctm=${prose(name)};${prose(description)};${list.toLowerCase()};${side};${toolbox - 1};${Number(numeric)};`;
}

export function levelIn(code: string): Level {
  try {
    return { ...blankLevel, ...JSON.parse(code) };
  } catch {
    return blankLevel;
  }
}
