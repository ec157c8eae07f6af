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
