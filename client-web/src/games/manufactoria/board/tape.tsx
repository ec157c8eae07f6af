import type { Colour, Expected, Run, Tape, Trial } from "../../../protocol/games/manufactoria";
import { symbolColours } from "../colours";
import { words } from "../text";

export function Token({ colour }: { colour: Colour }) {
  return (
    <span class="mf-token" data-colour={colour} style={{ background: symbolColours[colour] }}>
      {colour}
    </span>
  );
}

export function TapeView({ tape: { symbols, length, numbers }, most }: { tape: Tape; most?: number }) {
  const shown = [...symbols.slice(0, most)] as Colour[];
  return (
    <span class="mf-tape">
      {length === 0 ? (
        <span class="mf-empty">{words.tape.empty}</span>
      ) : (
        <span class="mf-tokens" role="img" aria-label={shown.map((colour) => words.colours[colour]).join(", ")}>
          {shown.map((colour, index) => (
            <Token key={index} colour={colour} />
          ))}
        </span>
      )}
      {length > shown.length && <span class="mf-number">{words.tape.more(length - shown.length)}</span>}
      {numbers && <span class="mf-number">{words.tape.numbers(numbers)}</span>}
    </span>
  );
}

export function ExpectedView({ expected: { accept, output } }: { expected: Expected }) {
  return output ? <TapeView tape={output} /> : <span>{accept ? words.run.accept : words.run.reject}</span>;
}

/** The tape that is left is shown only where it matters. */
export function TrialView({ trial, expected }: { trial: Trial; expected?: Expected }) {
  const showsTape = trial.ending === "exit" && expected?.output;
  return showsTape ? <TapeView tape={trial.output} /> : <span>{words.run.endings[trial.ending]}</span>;
}

const mostOnStrip = 40;

export function TapeStrip({ run }: { run?: Run }) {
  return (
    <section class="mf-strip" aria-label={words.tape.label}>
      <p>
        <span>{words.tape.label}</span>
        <span>
          <span aria-live="polite">{run?.trial && `${words.run.endings[run.trial.ending]} · `}</span>
          {run && words.run.steps(run.robot.steps)}
        </span>
      </p>
      {run ? <TapeView tape={run.tape} most={mostOnStrip} /> : <span class="mf-idle">{words.tape.idle}</span>}
    </section>
  );
}
