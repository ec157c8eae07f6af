// How long people wait, and what that costs. The default export of each file in `waits` is an async function of the
// plan, which returns rows of `what`, `figure` and `unit`. It uses small sizes if `plan.brief` is set.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { figure, table } from "./statistics.mjs";

export const waitNames = readdirSync(new URL("waits", import.meta.url))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => basename(file, ".mjs"));

export async function waitsTable(plan, names = waitNames) {
  const rows = [];
  for (const name of names) {
    console.error(`Waits: ${name}`);
    const { default: measure } = await import(`./waits/${name}.mjs`);
    rows.push(...(await measure(plan)));
  }
  const shown = (value) => figure(value, value < 10 && !Number.isInteger(value) ? 2 : 0);
  return table(
    ["what", "figure"],
    rows.map((row) => [row.what, `${shown(row.figure)} ${row.unit}`]),
  );
}
