export function median(values) {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const figure = (value, decimals = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** The median, with the least and the most if they differ. */
export function spread(values, decimals) {
  if (values.length === 0) return "not held";
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => figure(value, decimals));
  return figure(median(values), decimals) + (least === most ? "" : ` (${least} to ${most})`);
}

export const spreadOf = (runs, key, decimals) =>
  spread(
    runs.map((run) => run[key]),
    decimals,
  );

export function table(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  return [head, head.map((_, index) => (index === 0 ? "---" : "---:")), ...rows].map(line).join("");
}

/** The value that `percent` of the values do not exceed. */
export function percentile(values, percent) {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)];
}

/** The milliseconds that `work` takes. */
export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The milliseconds of `count` runs, one after another. */
export async function timesOf(count, work) {
  const times = [];
  while (times.length < count) times.push(await timed(() => work(times.length)));
  return times;
}
