import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { Move } from "../../../protocol/games/sokoban";
import { Button, SubmitButton } from "../../../ui/controls/button";
import { CopyButton } from "../../../ui/controls/copy-button";
import { TextArea } from "../../../ui/controls/text-area";
import { Awaited } from "../../../ui/display/states";
import { groundOf, type SokobanMatch } from "../level";
import { sokobanText } from "../text";

const words = sokobanText.share;

export function Copies({ match, moves }: { match: SokobanMatch; moves?: Move[] }) {
  const ground = groundOf(match.setup);
  return (
    <div class="sokoban-copies">
      <CopyButton label={words.board} value={ground.xsb(match.state)} />
      {match.state.moves > 0 && <CopyButton label={words.start} value={ground.xsb(ground.start())} />}
      {moves?.[0] && <CopyButton label={words.moves} value={moves.join("")} />}
    </div>
  );
}

interface PasteProps {
  lurd: string;
  onInput(lurd: string): void;
  onPlay(fromStart: boolean): void;
}

export function PasteForm({ lurd, onInput, onPlay }: PasteProps) {
  return (
    <form method="dialog" class="field">
      <TextArea
        label={words.paste}
        class="input sokoban-code"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        placeholder="drRRurD"
        value={lurd}
        onChange={onInput}
      />
      <div class="button-row">
        <SubmitButton label={words.fromHere} onClick={() => onPlay(false)} />
        <Button label={words.fromStart} type="submit" onClick={() => onPlay(true)} />
      </div>
    </form>
  );
}

export function Solutions({ variant }: { variant: string }) {
  const loaded = useLoad(() => api.mySolutions(variant), [variant]);
  return (
    <section aria-label={words.solutions}>
      <h3>{words.solutions}</h3>
      <Awaited loaded={loaded}>
        {({ solutions }) =>
          solutions.length === 0 ? (
            <p class="muted">{words.noSolutions}</p>
          ) : (
            <ul class="sokoban-solutions">
              {solutions.map(({ code, moves, pushes }) => (
                <li key={code}>
                  <strong>{sokobanText.counts({ moves: Number(moves), pushes: Number(pushes) })}</strong>
                  <code class="muted">{code.slice(0, 60)}</code>
                  <CopyButton label={words.copySolution} value={code} />
                </li>
              ))}
            </ul>
          )
        }
      </Awaited>
    </section>
  );
}
