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
