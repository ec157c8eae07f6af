import { at, type DemoProps } from "../demo";
import { colours } from "./colours";

const cell = 30;
const length = 9;
const headings = { r: [1, 0], d: [0, 1], l: [-1, 0], u: [0, -1] } as const;
const meals = [4, 10, 16, 22];

/** A closed lap: where each step ends. */
function lapOf(steps: string) {
  let [x, y] = [25, 200];
  return [...steps].map((step) => {
    const [dx, dy] = headings[step as keyof typeof headings];
    x += dx * cell;
    y += dy * cell;
    return { x, y };
  });
}

const lap = lapOf("uuuruurrrddlldrrrddlllll");
const track = `M${lap.map(({ x, y }) => `${x} ${y}`).join(" ")}z`;

export function Demo({ beat }: DemoProps) {
  const step = beat % lap.length;
  const meal = meals.find((meal) => meal >= step) ?? meals[0] ?? 0;
  const food = lap[meal];
  if (!food) return null;
  const body = { class: "demo-glide", d: track, style: { strokeDashoffset: (length - beat) * cell } };
  const gap = (lap.length - length) * cell;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <rect width="200" height="220" fill={colours.field} />
      {[20, 50, 80, 110, 140, 170, 200].map((y) => (
        <path key={y} d={`M10 ${y - 15}H200`} stroke={colours.dots} stroke-width="3" stroke-dasharray="0 30" />
      ))}
      <g key={meal} style={at(food.x, food.y)}>
        <g class="demo-pop">
          <circle r="12" fill={colours.food} />
          <path d="M-7-1a7 7 0 0 1 4-6" stroke={colours.shine} stroke-width="3" />
          <path d="M1-11q2-8 10-7-1 8-10 7" fill={colours.leaf} />
        </g>
      </g>
      <path {...body} stroke={colours.body} stroke-width="19" stroke-dasharray={`${length * cell} ${gap}`} />
      <path
        {...body}
        stroke={colours.spots}
        stroke-width="7"
        stroke-dasharray={`${"0 15 ".repeat(length * 2)}0 ${gap}`}
      />
      <g class="demo-glide" style={{ offsetPath: `path("${track}")`, offsetDistance: `${beat * cell}px` }}>
        <circle r="13" fill={colours.body} />
        <path d="M2-6.5h0m0 13h0" stroke={colours.eye} stroke-width="10" />
        <path d="M3.5-6.5h0m0 13h0" stroke={colours.pupil} stroke-width="5" />
      </g>
    </g>
  );
}
