import { useAction } from "../../../ui/controls/action";
import { Icon } from "../../../ui/display/icon";
import { Notice } from "../../../ui/display/states";
import { words } from "../text";
import { blankTest, type Level, type Test } from "./written-level";

const { author } = words;
const sides = [5, 7, 9, 11, 13, 15];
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
      <select
        class="input"
        aria-label={author.outcome(number)}
        value={test.outcome}
        onChange={(event) => change({ outcome: event.currentTarget.value as Test["outcome"] })}
      >
        <option value="*">{words.run.accept}</option>
        <option value="x">{words.run.reject}</option>
        <option value="">{author.turnInto}</option>
      </select>
      {test.outcome === "" && (
        <TapeField label={author.output(number)} value={test.output} onInput={(output) => change({ output })} />
      )}
      <button type="button" class="button quiet" aria-label={author.remove(number)} onClick={() => onChange([])}>
        <Icon name="cross" />
      </button>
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

  function play(event: Event): void {
    event.preventDefault();
    run(onPlay);
  }

  return (
    <form class="card stack" onSubmit={play}>
      <div class="field">
        <label for="level-name">{author.name}</label>
        <input
          id="level-name"
          class="input"
          required
          maxLength={100}
          value={level.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </div>
      <div class="field">
        <label for="level-task">{author.description}</label>
        <input
          id="level-task"
          class="input"
          maxLength={1000}
          value={level.description}
          onInput={(event) => change({ description: event.currentTarget.value })}
        />
      </div>
      <div class="mf-fields">
        <div class="field">
          <label for="level-side">{author.size}</label>
          <select
            id="level-side"
            class="input"
            value={level.side}
            onChange={(event) => change({ side: Number(event.currentTarget.value) })}
          >
            {sides.map((side) => (
              <option key={side} value={side}>
                {author.side(side)}
              </option>
            ))}
          </select>
        </div>
        <div class="field">
          <label for="level-parts">{author.tools}</label>
          <select
            id="level-parts"
            class="input"
            value={level.toolbox}
            onChange={(event) => change({ toolbox: event.currentTarget.selectedIndex })}
          >
            {author.toolboxes.map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </div>
      </div>
      <label class="setting">
        <input
          type="checkbox"
          checked={level.numeric}
          onChange={(event) => change({ numeric: event.currentTarget.checked })}
        />
        {author.numeric}
      </label>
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
          <button
            type="button"
            class="button"
            onClick={() => change({ tests: [...tests, { ...blankTest, outcome: tests.at(-1)?.outcome ?? "*" }] })}
          >
            <Icon name="plus" />
            {author.add}
          </button>
        )}
        <button type="submit" class="button primary" aria-busy={busy}>
          <Icon name="play" />
          {author.play}
        </button>
      </div>
    </form>
  );
}
