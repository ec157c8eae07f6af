import type { Game } from "../../games/game";
import { measuresBy, showMeasure } from "../../games/measures";
import { api } from "../../net/api";
import { currentPlayer } from "../../net/current-player";
import { type Loaded, useLoad } from "../../net/load";
import type { Measures } from "../../protocol/common";
import { useStore } from "../../state/store";

type Measured = Pick<Game, "measures">;

export interface Solution {
  code: string;
  match: string;
  measures: Measures;
}

/** The best by that measure comes first. Lower is better in every game that has levels. */
export function orderedBy(game: Measured, solutions: Solution[], by?: string): Solution[] {
  const gaps = (one: Solution, other: Solution) =>
    measuresBy(game, by).map(({ id }) => (one.measures[id] ?? 0) - (other.measures[id] ?? 0));
  return [...solutions].sort((one, other) => gaps(one, other).find(Boolean) ?? 0);
}

export const figuresOf = (game: Measured, measures: Measures): string =>
  game.measures.map((measure) => `${measure.label} ${showMeasure(measure, measures)}`).join(" · ");

/** The player's own, ranked or not, and the best first. They are read again when `version` changes. */
export function useSolutions(game: Measured, variant: string | undefined, version?: unknown): Loaded<Solution[]> {
  const player = useStore(currentPlayer)?.id;
  return useLoad(async () => {
    const stored = player && variant ? (await api.mySolutions(variant)).solutions : [];
    const solutions = stored.map(({ code, match, ...measures }) => ({ code, match, measures: measures as Measures }));
    return orderedBy(game, solutions);
  }, [variant, player, version]);
}
