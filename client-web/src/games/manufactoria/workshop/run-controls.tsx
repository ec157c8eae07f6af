import { useState } from "preact/hooks";
import type { Colour, Speed } from "../../../protocol/games/manufactoria";
import { Icon } from "../../../ui/icon";
import { Token } from "../board/tape";
import { words } from "../text";
import type { Runner } from "./runner";
import { ToolButton } from "./toolbox";

const longestTape = 200;

export function RunControls({ runner }: { runner: Runner }) {
  const { ready, run, speed } = runner;
  const moving = run?.phase === "running" || run?.phase === "working";
  const label = moving ? words.run.pause : run?.phase === "paused" ? words.run.resume : words.run.run;
  return (
    <fieldset class="mf-run" aria-label={words.run.label}>
      <ToolButton
        icon={moving ? "pause" : "play"}
        label={label}
        shortcut="G"
        unusable={!ready}
        onClick={runner.toggle}
      />
      <ToolButton icon="step" label={words.run.step} shortcut="T" unusable={!ready} onClick={runner.step} />
      <ToolButton icon="stop" label={words.run.stop} shortcut="Esc" unusable={!ready || !run} onClick={runner.stop} />
      <label class="mf-speed">
        <span>{words.run.speed}</span>
        <select
          class="input"
          value={speed}
          disabled={!ready}
          onChange={(event) => runner.setSpeed(event.currentTarget.value as Speed)}
        >
          {Object.entries(words.run.speeds).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </fieldset>
  );
}

export function OwnTape({ onRun }: { onRun(tape: string): void }) {
  const [tape, setTape] = useState("");
  function run(event: Event): void {
    event.preventDefault();
    onRun(tape);
  }
  return (
    <form class="mf-own-tape" onSubmit={run}>
      <label for="own-tape">{words.run.ownTape}</label>
      <input
        id="own-tape"
        class="input"
        value={tape}
        maxLength={longestTape}
        placeholder={words.run.ownTapeHint}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setTape(event.currentTarget.value)}
      />
      <div>
        {(Object.keys(words.colours) as Colour[]).map((colour) => (
          <button
            key={colour}
            type="button"
            class="button"
            aria-label={words.run.add(words.colours[colour])}
            onClick={() => setTape(tape + colour)}
          >
            <Token colour={colour} />
          </button>
        ))}
        <button type="submit" class="button">
          <Icon name="play" />
          {words.run.runTape}
        </button>
      </div>
    </form>
  );
}
