import { useEffect, useId, useState } from "preact/hooks";
import { useStore } from "../../../net/store";
import type { Rule } from "../../../protocol/games/sokoban";
import { useAction } from "../../../ui/action";
import { Icon } from "../../../ui/icon";
import { goTo, paths, usePageTitle } from "../../../ui/router";
import { Loading, Notice } from "../../../ui/states";
import { gameId } from "../level";
import { sokobanText } from "../text";
import { type Arrival, bring, forget } from "./brought";
import { incoming, useIntake } from "./intake";
import { shelfPath } from "./shelf";
import { Skipped } from "./skipped";

const words = sokobanText.bring;
const rules: Rule[] = ["classic", "locking"];
const example = "#######\n#@ $ .#\n#######";

function Report({ arrival: { file, kept } }: { arrival: Arrival }) {
  return (
    <section class="card stack" aria-label={words.report}>
      <hgroup role="status">
        <h2>
          <bdi>{file.about.title}</bdi>
        </h2>
        <p class="muted">{words.ready(file.variants.length, sokobanText.rules[file.about.rule].name)}</p>
      </hgroup>
      {!kept && <Notice message={words.notKept} />}
      <Skipped skipped={file.skipped} open />
      <div class="button-row">
        <a class="button primary" href={paths.play(gameId, file.variants[0] ?? "")}>
          <Icon name="play" />
          {words.playFirst}
        </a>
        <a class="button" href={shelfPath(file.id)}>
          {words.choose}
        </a>
      </div>
    </section>
  );
}

export function BringPage() {
  const [options, setOptions] = useState({ rule: "classic", encoding: "" });
  const [typed, setTyped] = useState("");
  const [source, setSource] = useState<File | string>();
  const [arrival, setArrival] = useState<Arrival>();
  const { busy, reason, run } = useAction();
  const waiting = useStore(incoming);
  const id = useId();
  usePageTitle(words.heading);
  useIntake();

  function read(from: File | string, { rule, encoding } = options): void {
    const replaced = from === source ? arrival?.file.id : undefined;
    setSource(from);
    setArrival(undefined);
    run(async () => {
      // Text that the browser holds has been decoded already.
      const arrived = await bring(from, typeof from === "string" || !encoding ? { rule } : { rule, encoding });
      if (replaced) forget(replaced);
      const { variants, skipped } = arrived.file;
      if (variants[0] && variants.length === 1 && skipped.length === 0) goTo(paths.play(gameId, variants[0]));
      else setArrival(arrived);
      scrollTo(0, 0);
    });
  }

  function choose(change: Partial<typeof options>): void {
    const chosen = { ...options, ...change };
    setOptions(chosen);
    if (source instanceof File) read(source, chosen);
  }

  useEffect(() => {
    if (waiting === undefined || busy) return;
    incoming.set(undefined);
    if (typeof waiting === "string") setTyped(waiting);
    read(waiting);
  }, [waiting, busy]);

  return (
    <div class="page sokoban-bring">
      <hgroup>
        <h1>{words.heading}</h1>
        <p class="muted">
          {words.lead} <a href={paths.levels(gameId)}>{sokobanText.allLevels}</a>
        </p>
      </hgroup>
      {busy && <Loading />}
      {reason && <Notice message={reason} />}
      {arrival && <Report arrival={arrival} />}
      <div class="card stack">
        <fieldset class="sokoban-pair" disabled={busy}>
          <div class="field">
            <label for={`${id}rule`}>{sokobanText.rule}</label>
            <select id={`${id}rule`} class="input" onChange={(event) => choose({ rule: event.currentTarget.value })}>
              {rules.map((rule) => (
                <option key={rule} value={rule}>
                  {sokobanText.rules[rule].name}
                </option>
              ))}
            </select>
            <p class="muted">{words.ruleHint}</p>
          </div>
          <div class="field">
            <label for={`${id}encoding`}>{words.encoding}</label>
            <select
              id={`${id}encoding`}
              class="input"
              onChange={(event) => choose({ encoding: event.currentTarget.value })}
            >
              <option value="">{words.guess}</option>
              {Object.entries(words.encodings).map(([encoding, name]) => (
                <option key={encoding} value={encoding}>
                  {name}
                </option>
              ))}
            </select>
            <p class="muted">{words.encodingHint}</p>
          </div>
        </fieldset>
        <div class="sokoban-pair">
          <label class="sokoban-drop">
            <Icon name="folder" />
            <strong>{words.drop}</strong>
            <span class="muted">{words.formats}</span>
            <span class="button">{words.chooseFile}</span>
            <input
              type="file"
              onChange={({ currentTarget }) => {
                incoming.set(currentTarget.files?.[0]);
                currentTarget.value = "";
              }}
            />
          </label>
          <form
            class="field"
            onSubmit={(event) => {
              event.preventDefault();
              incoming.set(typed);
            }}
          >
            <label for={`${id}board`}>{words.paste}</label>
            <textarea
              id={`${id}board`}
              class="input sokoban-code"
              rows={6}
              wrap="off"
              required
              spellcheck={false}
              placeholder={example}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <button type="submit" class="button primary" aria-busy={busy}>
              {words.playPasted}
            </button>
          </form>
        </div>
      </div>
    </div>
  );
}
