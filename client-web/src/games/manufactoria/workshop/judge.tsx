import { useRef } from "preact/hooks";
import type { Verdict } from "../../../protocol/games/manufactoria";
import { Button } from "../../../ui/controls/button";
import { useChange } from "../../../ui/hooks/change";
import { words } from "../text";
import type { Runner } from "./runner";
import { VerdictCard } from "./verdict";

/** The Submit button and its verdict. The last failing tape stays at hand while the machine is being mended. */
export function Judge({ runner, parts, play }: { runner: Runner; parts: number; play: Runner["start"] }) {
  const last = useRef<Verdict>();
  const { verdict, judging } = runner.state ?? {};
  last.current = judging ? undefined : (verdict ?? last.current);
  const tape = last.current?.counterexample?.tape;
  const live = useRef<HTMLDivElement>(null);
  // On a phone the verdict appears below the edge of the screen.
  useChange(runner.submitting, () => {
    if (!runner.submitting && verdict?.counterexample) live.current?.scrollIntoView({ block: "nearest" });
  });
  return (
    <>
      <Button primary class="mf-submit" aria-busy={judging} aria-disabled={!runner.ready} onClick={runner.submit}>
        {judging ? words.judge.judging : words.judge.submit}
        <span>{words.partCount(parts)}</span>
      </Button>
      <div ref={live} class="mf-live" aria-live="polite">
        {last.current && (
          <VerdictCard verdict={last.current} earlier={!verdict}>
            <Button
              icon="play"
              label={words.judge.play}
              onClick={() => play(verdict ? { source: "counterexample" } : { source: "typed", tape })}
            />
          </VerdictCard>
        )}
      </div>
    </>
  );
}
