import { useState } from "preact/hooks";
import type { Colour } from "../../../protocol/games/manufactoria";
import { Button } from "../../../ui/controls/button";
import { submitted } from "../../../ui/controls/submit";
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
          <Button key={colour} aria-label={words.run.add(words.colours[colour])} onClick={() => setTape(tape + colour)}>
            <Token colour={colour} />
          </Button>
        ))}
        <Button icon="play" label={words.run.runTape} type="submit" />
      </div>
    </form>
  );
}
