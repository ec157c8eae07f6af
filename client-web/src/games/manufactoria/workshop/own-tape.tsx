import { useState } from "preact/hooks";
import type { Colour } from "../../../protocol/games/manufactoria";
import { submitted } from "../../../ui/controls/submit";
import { Icon } from "../../../ui/display/icon";
import { Token } from "../board/tape";
import { words } from "../text";

const longestTape = 200;

export function OwnTape({ onRun }: { onRun(tape: string): void }) {
  const [tape, setTape] = useState("");

  return (
    <form class="mf-own-tape" onSubmit={submitted(() => onRun(tape))}>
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
