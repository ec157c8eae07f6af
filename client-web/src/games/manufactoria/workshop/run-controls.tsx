import type { Speed } from "../../../protocol/games/manufactoria";
import { words } from "../text";
import type { Runner } from "./runner";
import { ToolButton } from "./toolbox";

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
