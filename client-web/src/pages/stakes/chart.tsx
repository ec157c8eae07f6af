import type { Run } from "../../games/game";
import { type Point, scoreAt } from "./curve";
import { stakesText } from "./text";

interface Props {
  run: Run;
  /** How far the run has come, in words. */
  at: string;
  points: Point[];
  record?: Point[];
}

/** A run's score as it rose, against the record's. The caption says what the lines show. */
export function PaceChart({ run: { elapsed, score }, at, points, record }: Props) {
  const [recordEnd, recordScore] = record?.at(-1) ?? [0, 0];
  const width = Math.max(recordEnd, elapsed * 1.1, 1);
  const height = Math.max(recordScore, score * 1.1, 1);
  const place = ([x, y]: Point) => `${((100 * x) / width).toFixed(2)} ${(100 - (100 * y) / height).toFixed(2)}`;
  const line = (all: Point[]) => `M0 100 ${all.map(place).join(" ")}`;
  return (
    <figure class="pace-chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="pace-grid" d="M0 0H100M0 50H100M0 100H100" />
        <path class="pace-area" d={`${line(points)}V100z`} />
        {record && <path class="pace-record" d={`${line(record)}H100`} />}
        <path class="pace-run" d={line(points)} />
        <path class="pace-head" d={`M${place([elapsed, score])}h0`} />
      </svg>
      <figcaption>
        {record ? stakesText.pace(score - scoreAt(record, elapsed), at) : stakesText.alone(score, at)}
        {record && <span aria-hidden="true">{stakesText.record}</span>}
      </figcaption>
    </figure>
  );
}
