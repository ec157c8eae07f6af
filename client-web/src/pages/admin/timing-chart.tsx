import { useMemo } from "preact/hooks";
import { ticksPerSecond } from "../../net/clock";
import type { TimingBody } from "../../protocol/http";
import { formatSeconds } from "../../text/format";
import { adminText } from "./text";

const words = adminText.result;
const [left, right, top, bottom] = [50, 312, 10, 176];
const gridMs = [0, 100, 300, 1000, 3000, 10_000];
/** Longer gaps are drawn at the top. */
const longestGap = 10 * ticksPerSecond;

const toMs = (ticks: number) => Math.round((1000 * ticks) / ticksPerSecond);
const heightOf = (gap: number) =>
  bottom - ((bottom - top) * Math.log1p(Math.min(gap, longestGap))) / Math.log1p(longestGap);

/** A dot for each input, as high as the gap before it. `tick` is where the replay stands. */
export function TimingChart({ timing, tick }: { timing: TimingBody; tick?: number }) {
  const { points, inputs, most_in_a_second, median_gap } = timing;
  const end = Math.max(ticksPerSecond, points.at(-1)?.[0] ?? 0);
  const placeOf = (at: number) => left + ((right - left) * Math.min(at, end)) / end;
  const dots = useMemo(
    () => points.map(([at, gap]) => `M${placeOf(at).toFixed(1)} ${heightOf(gap).toFixed(1)}h0`).join(""),
    [points],
  );
  return (
    <figure class="timing-chart">
      <strong>{words.timing}</strong>
      <svg viewBox="0 0 320 196" role="img" aria-label={words.chart}>
        {gridMs.map((ms) => (
          <g key={ms} transform={`translate(0 ${heightOf((ms * ticksPerSecond) / 1000)})`}>
            <path class="timing-grid" d={`M${left} 0H${right}`} />
            <text x={left - 6} y={4} text-anchor="end">
              {words.ms(ms)}
            </text>
          </g>
        ))}
        <text x={left} y={193}>
          {formatSeconds(0)}
        </text>
        <text x={right} y={193} text-anchor="end">
          {formatSeconds(Math.round(end / ticksPerSecond))}
        </text>
        {tick !== undefined && <path class="timing-now" d={`M${placeOf(tick)} ${top}V${bottom}`} />}
        <path class="timing-dots" d={dots} />
      </svg>
      <figcaption>
        {words.inputs(inputs, most_in_a_second)} {median_gap !== undefined && words.median(toMs(median_gap))}{" "}
        <span class="muted">{words.hint}</span>
      </figcaption>
    </figure>
  );
}
