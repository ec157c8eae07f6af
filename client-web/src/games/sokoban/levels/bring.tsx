import { useEffect, useState } from "preact/hooks";
import { queryOf } from "../../../net/api";
import type { Rule } from "../../../protocol/games/sokoban";
import type { LevelsBody } from "../../../protocol/http";
import { useStore } from "../../../state/store";
import { SubmitButton } from "../../../ui/controls/button";
import { optionsOf, SelectField } from "../../../ui/controls/select";
import { submitted } from "../../../ui/controls/submit";
import { TextArea } from "../../../ui/controls/text-area";
import { chosenFile, UploadProgress, useUpload } from "../../../ui/controls/upload";
import { Icon } from "../../../ui/display/icon";
import { Notice } from "../../../ui/display/states";
import { address, goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { brief } from "../brief";
import { gameId } from "../level";
import { sokobanText } from "../text";
import { type Brought, bring, lastBrought } from "./brought";
import { bringPath, incoming, useDropAndPaste } from "./drop-and-paste";
import { Report } from "./report";
import { RestoreOffer } from "./restore-offer";

const words = sokobanText.bring;
const rules = (["classic", "locking"] as const).map((id) => ({ id, name: sokobanText.rules[id].name }));
const encodings = [{ id: "", name: words.guess }, ...optionsOf(words.encodings)];
const example = "#######\n#@ $ .#\n#######";

/** One board that was read with nothing to remark on needs no report. */
function showArrival({ collection, variants, skipped, solutions, encoding = "UTF-8" }: LevelsBody): void {
  const [only] =
    variants.length === 1 && skipped.length === 0 && !solutions && /^(utf-8|ascii)$/i.test(encoding) ? variants : [];
  if (only) goTo(paths.play(gameId, only.id));
  else goTo(bringPath + queryOf({ collection }), { replace: true });
}

export function BringPage() {
  const [rule, setRule] = useState<Rule>("classic");
  const [typed, setTyped] = useState("");
  const { busy, reason, progress, start } = useUpload();
  const shown = useStore(address).searchParams.get("collection") ?? undefined;
  const last = useStore(lastBrought);
  // The file that the report or the refusal on this page is about.
  const current = last?.collection === shown && (shown || reason || busy) ? last : undefined;
  const waiting = useStore(incoming);
  usePageTitle(words.heading);
  useDropAndPaste();

  function read(brought: Brought): void {
    if (busy) return;
    lastBrought.set(brought);
    if (!brought.collection) goTo(bringPath);
    start((upload) => bring(brought, upload), showArrival);
  }

  useEffect(() => {
    if (waiting === undefined || busy) return;
    incoming.set(undefined);
    if (typeof waiting === "string") setTyped(waiting);
    read({ source: waiting, rule });
  }, [waiting, busy]);

  return (
    <div class="page sokoban-bring">
      <hgroup>
        <a href={paths.levels(gameId)}>{brief.name}</a>
        <h1>{words.heading}</h1>
        <p class="muted">{words.lead}</p>
      </hgroup>
      {busy && <UploadProgress {...progress} />}
      {reason && <Notice message={reason} />}
      {shown && !busy && (
        <Report
          key={shown}
          collection={shown}
          onAddUnder={current && ((other) => read({ ...current, rule: other, collection: undefined }))}
        />
      )}
      {shown && !busy && current && <RestoreOffer brought={current} />}
      <div class="card stack">
        <fieldset class="sokoban-pair" disabled={busy}>
          <SelectField label={sokobanText.rule} note={words.ruleHint} options={rules} onChange={setRule} />
          {current?.source instanceof File && (
            <SelectField
              label={words.encoding}
              note={<span class="sokoban-notes">{words.encodingHint(current.source.name)}</span>}
              options={encodings}
              value={current.encoding ?? ""}
              onChange={(encoding) => read({ ...current, encoding: encoding || undefined })}
            />
          )}
        </fieldset>
        <div class="sokoban-pair">
          <label class="sokoban-drop">
            <Icon name="folder" />
            <strong>{words.drop}</strong>
            <span class="muted">{words.formats}</span>
            <span class="button">{words.chooseFile}</span>
            <input type="file" onChange={chosenFile((file) => incoming.set(file))} />
          </label>
          <form class="field" onSubmit={submitted(() => incoming.set(typed))}>
            <TextArea
              label={words.paste}
              class="input sokoban-code"
              rows={6}
              wrap="off"
              required
              spellcheck={false}
              placeholder={example}
              value={typed}
              onChange={setTyped}
            />
            <SubmitButton label={words.playPasted} aria-busy={busy} />
          </form>
        </div>
      </div>
    </div>
  );
}
