import type { Measure } from "../../games/game";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { HistogramBody } from "../../protocol/http";
import { text } from "../../text";
import { levelPageText } from "./text";
import "./histogram.css";

interface Props {
  game: string;
  variant: string;
  /** One that a leaderboard goes by. */
  measure: Measure;
  value?: number;
  /** What the value is called, if not "You". */
  mark?: string;
}

/** Everyone's bests by one measure, with the place of `value` among them. */
export function Histogram({ game, variant, measure, value, mark = text.leaderboard.you }: Props) {
  const path = `/leaderboards/${game}/${encodeURIComponent(variant)}/histogram?by=${measure.id}`;
  const loaded = useLoad(() => request<HistogramBody>("GET", path), [path, value]);
  const bins = [...(loaded.value?.bins ?? [])];
  // A guest is not counted, and a result worse than one's best is not either, so `value` may lie outside.
  if (value !== undefined) {
    const mine = { from: value, to: value, count: 0 };
    if (value < (bins[0]?.from ?? Number.POSITIVE_INFINITY)) bins.unshift(mine);
    else if (value > (bins.at(-1)?.to ?? value)) bins.push(mine);
  }
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  const lowest = bins[0]?.from;
  const highest = bins.at(-1)?.to ?? 0;
  const range = (from: number, to: number) => [...new Set([from, to])].map(measure.format).join("–");

  return (
    <figure class="histogram" aria-busy={!loaded.value}>
      <figcaption>
        {measure.label} {value !== undefined && <strong>{measure.format(value)}</strong>}
      </figcaption>
      <ol>
        {bins.map(({ from, to, count }) => {
          const here = value !== undefined && from <= value && value <= to;
          const label = text.result.bin(range(from, to), count);
          return (
            <li key={from} title={label} aria-current={here} style={{ "--share": count / tallest }}>
              {(count > 0 || here) && <span class="visually-hidden">{label}</span>}
              {here && <span class="tag">{mark}</span>}
            </li>
          );
        })}
      </ol>
      {lowest === undefined ? (
        <p class="muted">{loaded.value && levelPageText.noBins}</p>
      ) : (
        <p class="muted" aria-hidden="true">
          <span>{measure.format(lowest)}</span>
          {highest > lowest && <span>{measure.format(highest)}</span>}
        </p>
      )}
    </figure>
  );
}
