import { useLayoutEffect, useState } from "preact/hooks";
import type { Run } from "../../games/game";
import type { Loaded } from "../../net/load";
import type { LeaderboardBody } from "../../protocol/http";
import { playSound } from "../../sound/speaker";
import { useChange } from "../../ui/hooks/change";

type Passed = "best" | "record";

/** The greater of the two that a score is above. One of no points is nothing to pass. */
export function passedBy(score: number, best?: number, record?: number): Passed | undefined {
  if (record && score > record) return "record";
  return best && score > best ? "best" : undefined;
}

/** What the player's own run has passed, which is also sounded. */
export function usePassed(
  run: Run | undefined,
  { value: podium, reload }: Loaded<LeaderboardBody>,
): Passed | undefined {
  const [score, best] = [run?.ranked ? run.score : 0, podium?.me?.measures.score];
  const seems = passedBy(score, best, podium?.entries[0]?.measures.score);
  // Somebody may have raised the record since the run began, so it counts only once it has been read again.
  const [doubted, doubt] = useState<LeaderboardBody>();
  useLayoutEffect(() => {
    if (seems !== "record") return doubt(undefined);
    doubt(podium);
    reload();
  }, [seems]);
  const passed = seems === "record" && (!doubted || doubted === podium) ? undefined : seems;
  const [greatest, setGreatest] = useState<Passed>();
  useChange(passed, () => {
    if (!passed || passed === greatest) return;
    setGreatest(passed);
    playSound("best");
  });
  return run?.ranked ? greatest : undefined;
}
