import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { queryOf } from "../../net/api";
import type { Match } from "../../net/match";
import { useTopic } from "../../net/topic";
import type { LadderBody } from "../../protocol/http";

/** A ladder with so many may go on. */
const mostRungs = 16;
const spareRungs = 4;
const climbEveryMs = 1000;

export const scoreOf = ({ measures }: Pick<LadderBody["rungs"][number], "measures">): number => measures.score ?? 0;

/** All who watch a run ask from the same round score, and so share one topic. */
const roundDown = (score: number) => score - (score % 50);

function Subscription({ topic, onBody }: { topic: string; onBody(body: LadderBody): void }) {
  const { value } = useTopic<LadderBody>(topic);
  useLayoutEffect(() => value && onBody(value), [value]);
  return null;
}

/**
 * The record and the results just above a run, as they stood before it ended. They are asked for again only when the
 * run has passed most of them. Render the second part anywhere.
 */
export function useLadder({ game, variant, players: [player] }: Match, score: number, over: boolean) {
  const [ladder, setLadder] = useState<LadderBody>();
  const [from, setFrom] = useState(roundDown(score));
  const latestScore = useRef(score);
  latestScore.current = score;
  const nearTop = ladder?.rungs[mostRungs - 1] && ladder.rungs[mostRungs - spareRungs];
  const runsOut = !over && nearTop !== undefined && score > scoreOf(nearTop);
  useEffect(() => {
    if (!runsOut) return;
    const timer = setInterval(() => setFrom(roundDown(latestScore.current)), climbEveryMs);
    return () => clearInterval(timer);
  }, [runsOut]);

  const players = player?.bot && !player.house ? "bots" : undefined;
  const topic = `/leaderboards/${game}/${encodeURIComponent(variant)}/ladder${queryOf({ players, from })}`;
  return [ladder, !(over && ladder) && <Subscription key={topic} topic={topic} onBody={setLadder} />] as const;
}

/** Where a score stands. Whoever has as much is still ahead. */
export function placeOn({ rungs, record }: LadderBody, score: number) {
  const leads = !record || score > scoreOf(record);
  const next = leads ? undefined : (rungs.find((rung) => scoreOf(rung) >= score) ?? rungs.at(-1));
  return { next, rank: (next?.ahead ?? 0) + 1 };
}
