import { contenders } from "./contenders.mjs";
import { figure, median } from "./statistics.mjs";
import { heldAt, mostHeld } from "./tables.mjs";

const width = 720;
const left = 220;
const longestBar = 420;
const rowHeight = 26;

const text = (x, y, words, more = "") => `<text x="${x}" y="${y}" ${more}>${words}</text>`;

/** A bar for each median, with a line from the least to the most. */
function bars(title, valuesByName, decimals) {
  const rows = valuesByName.filter(([, values]) => values.length > 0);
  const most = Math.max(1, ...rows.flatMap(([, values]) => values));
  const x = (value) => Math.round(left + (longestBar * value) / most);
  const drawn = rows.flatMap(([name, values], index) => {
    const y = (index + 1) * rowHeight;
    const colour = name === "tickhall" ? "#c2410c" : "#94a3b8";
    return [
      text(left - 10, y + 5, contenders[name].title, 'text-anchor="end"'),
      `<rect x="${left}" y="${y - 9}" width="${x(median(values)) - left}" height="18" fill="${colour}"/>`,
      `<path d="M${x(Math.min(...values))} ${y}H${x(Math.max(...values))}" stroke="#0f172a" stroke-width="2"/>`,
      text(x(Math.max(...values)) + 8, y + 5, figure(median(values), decimals)),
    ];
  });
  return { drawn: [text(16, 0, title, 'font-weight="bold"'), ...drawn], height: (rows.length + 1.5) * rowHeight };
}

function memoryLine(samples) {
  const height = 100;
  const mebibytes = samples.map(({ residentKiB }) => residentKiB / 1024);
  const top = 10 * Math.ceil(Math.max(...mebibytes) / 8);
  const points = mebibytes.map((value, index) =>
    [left + (longestBar * (index + 1)) / samples.length, 16 + height * (1 - value / top)].map(Math.round).join(),
  );
  const minutes = samples.reduce((total, { ms }) => total + ms / 60_000, 0);
  const drawn = [
    text(16, 0, "Tickhall's memory during churn", 'font-weight="bold"'),
    `<path d="M${left} 16v${height}h${longestBar}" fill="none" stroke="#94a3b8"/>`,
    `<polyline points="${points.join(" ")}" fill="none" stroke="#c2410c" stroke-width="2"/>`,
    text(left - 10, 26, `${top} MiB`, 'text-anchor="end"'),
    text(left - 10, 16 + height, "0", 'text-anchor="end"'),
    text(left + longestBar, 34 + height, `${figure(minutes)} minutes`, 'text-anchor="end"'),
  ];
  return { drawn, height: height + 50 };
}

export function chart({ matches = {}, compared, churn }) {
  const byName = (valuesOf) => Object.entries(matches).map(([name, climbs]) => [name, valuesOf(climbs)]);
  const held = byName((climbs) => climbs.map(mostHeld));
  const cpu = byName((climbs) => heldAt(climbs, compared[0]).map(({ cpuPercent }) => cpuPercent));
  const panels = [
    held.length > 0 && bars("Live Snake matches held on one core", held, 0),
    held.length > 0 && bars(`CPU for ${figure(compared[0])} matches, in % of a core`, cpu, 1),
    churn && memoryLine(churn),
  ].filter(Boolean);

  let y = 28;
  const groups = panels.map(({ drawn, height }) => {
    y += height;
    return `<g transform="translate(0 ${y - height})">\n${drawn.join("\n")}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${y}" width="${width}" fill="#0f172a" font-family="sans-serif" font-size="13">
<title>Benchmark figures: medians, with their spread</title>
<rect width="${width}" height="${y}" fill="#fff"/>
${groups.join("\n")}
</svg>
`;
}
