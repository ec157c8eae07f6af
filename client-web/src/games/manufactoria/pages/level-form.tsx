import { useAction } from "../../../ui/controls/action";
import { Button, SubmitButton } from "../../../ui/controls/button";
import { Checkbox, Field } from "../../../ui/controls/field";
import { optionsOf, Select, SelectField } from "../../../ui/controls/select";
import { submitted } from "../../../ui/controls/submit";
import { Notice } from "../../../ui/display/states";
import { words } from "../text";
import { blankTest, type Level, type Test } from "./written-level";

const { author } = words;
const sides = [5, 7, 9, 11, 13, 15].map((id) => ({ id, name: author.side(id) }));
const toolboxes = author.toolboxes.map((name, id) => ({ id, name }));
const outcomes = optionsOf({ "*": words.run.accept, x: words.run.reject, "": author.turnInto });
const mostTests = 50;

function TapeField({ label, value, onInput }: { label: string; value: string; onInput(value: string): void }) {
  return (
    <input
      class="input"
      aria-label={label}
      title={words.run.ownTapeHint}
      placeholder={words.tape.empty}
      pattern="[brgyBRGY]*"
      maxLength={200}
      autocapitalize="off"
      spellcheck={false}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

function TestRow({ test, number, onChange }: { test: Test; number: number; onChange(tests: Test[]): void }) {
  const change = (part: Partial<Test>) => onChange([{ ...test, ...part }]);
  return (
    <li>
      <TapeField label={author.tape(number)} value={test.tape} onInput={(tape) => change({ tape })} />
      <Select
        aria-label={author.outcome(number)}
        options={outcomes}
        value={test.outcome}
        onChange={(outcome) => change({ outcome })}
      />
      {test.outcome === "" && (
        <TapeField label={author.output(number)} value={test.output} onInput={(output) => change({ output })} />
      )}
      <Button quiet icon="cross" aria-label={author.remove(number)} onClick={() => onChange([])} />
    </li>
  );
}

interface Props {
  level: Level;
  onChange(level: Level): void;
  onPlay(): Promise<void>;
}

export function LevelForm({ level, onChange, onPlay }: Props) {
  const { busy, reason, run } = useAction();
  const { tests } = level;
  const change = (part: Partial<Level>) => onChange({ ...level, ...part });

  function replaceTest(index: number, by: Test[]): void {
    const changed = [...tests.slice(0, index), ...by, ...tests.slice(index + 1)];
    change({ tests: changed.length > 0 ? changed : [blankTest] });
  }

  return (
    <form class="card stack" onSubmit={submitted(() => run(onPlay))}>
      <Field label={author.name} required maxLength={100} value={level.name} onChange={(name) => change({ name })} />
      <Field
        label={author.description}
        maxLength={1000}
        value={level.description}
        onChange={(description) => change({ description })}
      />
      <div class="mf-fields">
        <SelectField label={author.size} options={sides} value={level.side} onChange={(side) => change({ side })} />
        <SelectField
          label={author.tools}
          options={toolboxes}
          value={level.toolbox}
          onChange={(toolbox) => change({ toolbox })}
        />
      </div>
      <Checkbox label={author.numeric} checked={level.numeric} onChange={(numeric) => change({ numeric })} />
      <hgroup>
        <h2>{words.run.examples}</h2>
        <p class="muted">{author.tapesHint}</p>
      </hgroup>
      <ol class="mf-test-rows">
        {tests.map((test, index) => (
          <TestRow key={index} test={test} number={index + 1} onChange={(by) => replaceTest(index, by)} />
        ))}
      </ol>
      {reason && <Notice message={reason} />}
      <div class="button-row">
        {tests.length < mostTests && (
          <Button
            icon="plus"
            label={author.add}
            onClick={() => change({ tests: [...tests, { ...blankTest, outcome: tests.at(-1)?.outcome ?? "*" }] })}
          />
        )}
        <SubmitButton icon="play" label={author.play} aria-busy={busy} />
      </div>
    </form>
  );
}
