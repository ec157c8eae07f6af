import { expect } from "./fixtures";
import { tickhall } from "./program";

export const section = (help, title) => new RegExp(`^${title}:\\n((?: .*\\n)+)`, "m").exec(help)?.[1] ?? "";

/** The help of a command and of all beneath it, found as a reader would find them. */
export async function helps(words = []) {
  const { status, stdout: help } = await tickhall([...words, "--help"]);
  expect(status).toBe(0);
  const subcommands = section(help, "Subcommands").match(/(?<=^ {2})\S+/gm) ?? [];
  const all = [{ call: ["tickhall", ...words].join(" "), help, leaf: subcommands.length === 0 }];
  for (const word of subcommands) all.push(...(await helps([...words, word])));
  return all;
}
