// What a tournament ranks by, as its tables and lists show it.
import type { Game, Measure } from "../../games/game";
import { measuresBy, showMeasure } from "../../games/measures";
import type { Measures } from "../../protocol/common";
import type { Tournament, TournamentCell, TournamentEntry } from "../../protocol/http";
import { formatNumber } from "../../text/format";
import { tournamentText } from "./text";

const words = tournamentText.standings;
const tally = (id: "points" | "solved" | "played"): Measure => ({ id, label: words[id], format: formatNumber });

export const hasPoints = ({ format, variants }: Tournament): boolean => format === "rounds" || variants.length > 1;

/** The weightiest first. */
export function columnsOf(game: Game, tournament: Tournament): Measure[] {
  if (!hasPoints(tournament)) return measuresBy(game, tournament.by);
  return [tally("points"), tally(tournament.format === "rounds" ? "played" : "solved")];
}

export function measuresOf({ rank, points, solved = 0, played = 0, measures }: TournamentEntry): Measures {
  return rank === null ? {} : { points, solved, played, ...measures };
}

/** With the tie-break in a game where that usually decides. */
export function figureOf(game: Game, tournament: Tournament, entry: TournamentEntry): string {
  const shown = game.oftenTied && !hasPoints(tournament) && entry.rank !== null ? 2 : 1;
  return columnsOf(game, tournament)
    .slice(0, shown)
    .map((measure) => showMeasure(measure, measuresOf(entry)))
    .join(" · ");
}

/** What a cell of the sheet shows. */
export const cellMeasures = (game: Game, { format, by }: Tournament): Measure[] =>
  format === "rounds" ? [tally("points")] : measuresBy(game, by);

/** Each with its label, such as "Parts 3 · Time 12". */
export const describeMeasures = (game: Game, tournament: Tournament, measures: Measures | undefined): string =>
  cellMeasures(game, tournament)
    .map((measure) => `${measure.label}\u00a0${showMeasure(measure, measures)}`)
    .join(" · ");

export function describeState({ state, running, unranked, late }: TournamentCell): string {
  if (state === "solved") return tournamentText.cells.solved;
  if (late) return tournamentText.cells.late;
  if (running) return tournamentText.cells.running;
  return tournamentText.cells[unranked && unranked !== "unsolved" && unranked !== "abandoned" ? "unranked" : state];
}

/** Undefined without a limit. */
export const triesLeft = ({ tries }: Tournament, cell: TournamentCell | undefined): number | undefined =>
  tries === undefined ? undefined : Math.max(0, tries - (cell?.tries ?? 0));
