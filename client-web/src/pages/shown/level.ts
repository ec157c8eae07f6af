import type { Game } from "../../games/game";
import { measuresBy, showMeasure } from "../../games/measures";
import { allows } from "../../games/puzzle/match";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { Match } from "../../net/match";
import type { ShownBody, ToBeat } from "../../protocol/http";
import { useTabVisible } from "../../ui/hooks/visible";
import { shownText } from "./text";

/** Each solution once, with its measures in the order of a leaderboard on which it is the one to beat. */
export function describeToBeat(game: Pick<Game, "measures">, toBeat: ToBeat): string {
  const solutions = game.measures.map(({ id }) => JSON.stringify(toBeat[id]));
  return game.measures
    .filter(({ id }, index) => toBeat[id] && solutions.indexOf(solutions[index] ?? "") === index)
    .map(({ id }) => measuresBy(game, id).map((each) => `${each.label} ${showMeasure(each, toBeat[id])}`))
    .map((figures) => figures.join(" · "))
    .join(shownText.or);
}

export interface ShownLevel {
  /** Those of the player's other matches on this level. */
  earlierHints: number;
  /** What the player must beat, as a sentence, if anything. */
  toBeat?: string;
}

/** For a game with spoilers. It is undefined in a race. It is read again after a look at another tab. */
export function useShownLevel(game: Pick<Game, "measures">, match: Match, hintsInMatch = 0): ShownLevel | undefined {
  const applies = allows(match, "hints");
  const { value } = useLoad(async () => {
    if (!applies) return undefined;
    const path = `/me/shown/${match.game}/${encodeURIComponent(match.variant)}`;
    const { hints, to_beat } = await request<ShownBody>("GET", path);
    const solutions = describeToBeat(game, to_beat);
    return { earlierHints: Math.max(hints - hintsInMatch, 0), toBeat: solutions && shownText.toBeat(solutions) };
  }, [match.id, useTabVisible()]);
  return applies ? (value ?? { earlierHints: 0 }) : undefined;
}
