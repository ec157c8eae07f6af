import type { Measures } from "../protocol/common";
import { text } from "../text";
import { formatNumber, formatTicks } from "../text/format";
import type { Game, Measure } from "./game";

export const score: Measure = { id: "score", label: text.measures.score, format: formatNumber };
export const moves: Measure = { id: "moves", label: text.measures.moves, format: formatNumber };
export const ticks: Measure = { id: "ticks", label: text.measures.time, format: formatTicks };
/** The time that a race's solver took. */
export const finish: Measure = { ...ticks, id: "finish" };

export function showMeasure(measure: Measure, measures: Measures | undefined): string {
  const value = measures?.[measure.id];
  return value === undefined ? "–" : measure.format(value);
}

/** The measures in the order in which the leaderboard that goes `by` one of them compares them. */
export const measuresBy = (game: Pick<Game, "measures">, by: string | undefined): Measure[] =>
  [...game.measures].sort((a, b) => Number(b.id === by) - Number(a.id === by));

/** The one number that stands for a result. */
export const headline = (game: Game, measures: Measures | undefined): string => showMeasure(game.measures[0], measures);

/** The headline, with the tie-break in a game where that usually decides. */
export const summary = (game: Game, measures: Measures | undefined): string =>
  game.oftenTied && measures
    ? game.measures.map((measure) => showMeasure(measure, measures)).join(" · ")
    : headline(game, measures);

/** The one number that stands for a seat in a race, or nothing while it has none. */
export function raceFigure({ together }: Game, measures: Measures): string {
  const measure = together?.measures[0];
  return measure && measure.id in measures ? showMeasure(measure, measures) : "";
}
