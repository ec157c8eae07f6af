import { useRef } from "preact/hooks";
import type { Run } from "../../games/game";
import { problemOf, request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { ScoresBody } from "../../protocol/http";

/** How far a run had come, and its score by then. */
export type Point = ScoresBody["points"][number];

const mostSeen = 512;
const mostTries = 6;

/** A match is stored a moment after it starts, and a crowd may ask at once. */
async function loadScores(match: string): Promise<ScoresBody> {
  for (let tries = 1; ; tries++) {
    try {
      return await request<ScoresBody>("GET", `/matches/${match}/scores`);
    } catch (error) {
      if (tries === mostTries || !["unknown_match", "busy", "rate_limited"].includes(problemOf(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, tries * 500 * (1 + Math.random())));
    }
  }
}

export function useScores(match: string | undefined): ScoresBody | undefined {
  const { value } = useLoad(async () => (match ? { match, body: await loadScores(match) } : undefined), [match]);
  return value?.match === match ? value?.body : undefined;
}

/** The server's points of what came before this page, then what its frames have shown. */
export function useCurve(earlier: Point[] | undefined, { elapsed, score }: Run): Point[] {
  const seen = useRef<Point[]>([]);
  if (seen.current.at(-1)?.[1] !== score) {
    const thin = seen.current.length >= mostSeen;
    // An undo goes back.
    const kept = seen.current.filter(([at], index) => at < elapsed && (!thin || index % 2 === 0));
    seen.current = [...kept, [elapsed, score]];
  }
  const arrival = seen.current[0]?.[0] ?? 0;
  return [...(earlier ?? []).filter(([at]) => at < arrival), ...seen.current, [elapsed, score]];
}

export const scoreAt = (points: Point[], elapsed: number): number =>
  points.filter(([at]) => at <= elapsed).at(-1)?.[1] ?? 0;
