import type { ComponentChildren } from "preact";
import type { Counterexample, Verdict } from "../../../protocol/games/manufactoria";
import { ExpectedView, TapeView, TrialView } from "../board/tape";
import { words } from "../text";

const { judge } = words;

export function CounterexampleView({ counterexample: { input, expected, trial } }: { counterexample: Counterexample }) {
  return (
    <dl class="mf-counterexample">
      <dt>{words.tape.label}</dt>
      <dd>
        <TapeView tape={input} />
      </dd>
      <dt>{judge.expected}</dt>
      <dd>
        <ExpectedView expected={expected} />
      </dd>
      <dt>{judge.happened}</dt>
      <dd>
        <TrialView trial={trial} expected={expected} />
      </dd>
    </dl>
  );
}

export function Proven({ proven }: { proven?: boolean }) {
  if (!proven) return null;
  return (
    <p>
      <strong>{judge.proven}</strong>
    </p>
  );
}

interface Props {
  verdict: Verdict;
  /** The machine has been changed since. */
  earlier?: boolean;
  children?: ComponentChildren;
}

export function VerdictCard({ verdict: { verdict, counterexample }, earlier, children }: Props) {
  if (!counterexample) return null;
  return (
    <section class="mf-verdict" data-earlier={earlier} aria-label={judge.label}>
      <h2>{earlier ? judge.earlier : verdict === "endless" ? judge.endless : judge.wrong}</h2>
      <CounterexampleView counterexample={counterexample} />
      {children}
    </section>
  );
}
