import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Match } from "../../../net/match";
import type { Setup, State, Trial } from "../../../protocol/games/manufactoria";
import { Button, LinkButton } from "../../../ui/controls/button";
import { Icon } from "../../../ui/display/icon";
import { paths } from "../../../ui/navigation/router";
import { useVariant } from "../../variants";
import { manufactoria } from "..";
import { ExpectedView, TapeView } from "../board/tape";
import { gameId } from "../id";
import { howJudged, levelText } from "../levels";
import { words } from "../text";

/** A published level goes by its title in the catalogue. */
export function useLevelName({ variant, setup }: Match<Setup, State>): string {
  const named = useVariant(manufactoria, setup.custom ? variant : "").value?.name;
  return named ?? levelText(setup).name;
}

export function Task({ match, children }: { match: Match<Setup, State>; children?: ComponentChildren }) {
  const { about } = levelText(match.setup);
  const name = useLevelName(match);
  return (
    <section class="mf-task">
      <LinkButton icon="left" href={paths.levels(gameId)} aria-label={words.allLevels} title={words.allLevels} />
      <h1 dir="auto">{name}</h1>
      <p dir="auto">{about}</p>
      {match.setup.custom && <p class="muted mf-judged">{howJudged(match.setup)}</p>}
      {children}
    </section>
  );
}

function PassMark({ trial }: { trial?: Trial | null }) {
  if (!trial) return <span class="mf-mark" />;
  return (
    <span
      class="mf-mark"
      data-passed={trial.passed}
      role="img"
      aria-label={trial.passed ? words.run.passed : words.run.failed}
    >
      <Icon name={trial.passed ? "tick" : "cross"} />
    </span>
  );
}

interface ExamplesProps {
  setup: Setup;
  state?: State;
  /** Absent for a spectator. */
  onRun?(example: number): void;
}

export function Examples({ setup: { examples }, state, onRun }: ExamplesProps) {
  const trials = state?.trials ?? [];
  const passed = trials.filter((trial) => trial?.passed).length;
  return (
    <section class="mf-examples">
      <h2>
        {words.run.examples}
        <span role="status">{state && trials.every(Boolean) && words.run.tally(passed, examples.length)}</span>
      </h2>
      <ul>
        {examples.map(({ tape, expected }, index) => (
          <li key={index}>
            <button
              type="button"
              class="mf-example"
              aria-current={state?.run?.example === index}
              disabled={!onRun}
              onClick={() => onRun?.(index)}
            >
              <span class="visually-hidden">{words.run.runExample(index + 1)}</span>
              <TapeView tape={tape} />
              <Icon name="right" />
              <ExpectedView expected={expected} />
              <PassMark trial={trials[index]} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Hints({ hints }: { hints: string[] }) {
  const [shown, setShown] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  if (hints.length === 0) return null;

  function showNext(): void {
    setShown(shown + 1);
    // The button goes with the last hint, and the keyboard must not lose its place.
    if (shown + 1 === hints.length) list.current?.focus({ preventScroll: true });
  }
  return (
    <section class="mf-hints" aria-label={words.hints.heading}>
      <ol ref={list} tabIndex={-1} aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
      {shown < hints.length && (
        <Button quiet icon="bulb" label={words.hints.show(shown + 1, hints.length)} onClick={showNext} />
      )}
    </section>
  );
}
