import type { ComponentChildren } from "preact";
import { puzzleText } from "./text";
import { Tool } from "./tool";
import "./playback-controls.css";

interface Props {
  step: number;
  last: number;
  playing: boolean;
  labels: { position: string; back: string; forward: string };
  /** It may be asked for a step beyond either end. */
  onShow(step: number): void;
  onPlayOrPause(): void;
  /** The tools that set the speed. */
  children: ComponentChildren;
}

/** The slider and the buttons of anything that is played back in steps. */
export function PlaybackControls({ step, last, playing, labels, onShow, onPlayOrPause, children }: Props) {
  const { first: toFirst, last: toLast } = puzzleText.replay;
  return (
    <div class="playback-controls">
      <input
        type="range"
        aria-label={labels.position}
        max={last}
        value={step}
        onInput={(event) => onShow(event.currentTarget.valueAsNumber)}
      />
      <div class="tool-row">
        <Tool iconOnly icon="first" label={toFirst} idle={step === 0} onPress={() => onShow(0)} />
        <Tool iconOnly icon="left" label={labels.back} idle={step === 0} onPress={() => onShow(step - 1)} />
        <Tool
          iconOnly
          icon={playing ? "pause" : "play"}
          label={playing ? puzzleText.pause : puzzleText.play}
          onPress={onPlayOrPause}
        />
        <Tool iconOnly icon="right" label={labels.forward} idle={step === last} onPress={() => onShow(step + 1)} />
        <Tool iconOnly icon="step" label={toLast} idle={step === last} onPress={() => onShow(last)} />
      </div>
      <div class="tool-row">{children}</div>
    </div>
  );
}
