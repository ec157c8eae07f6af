import type { TargetedSubmitEvent } from "preact";
import { useId } from "preact/hooks";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { WordRule, WordsBody } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { singleClick } from "../../ui/controls/single-click";
import { Icon } from "../../ui/display/icon";
import { Awaited, Notice } from "../../ui/display/states";
import type { AdminSection } from "./section";
import { wordsText as words } from "./words-text";
import "./words.css";

const path = "/admin/words";

function WordList({ title, rules, onDelete }: { title: string; rules: WordRule[]; onDelete(word: string): void }) {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {rules.length === 0 ? (
        <p class="muted">{words.none}</p>
      ) : (
        <ul class="admin-words">
          {rules.map(({ word }) => (
            <li key={word}>
              <button
                type="button"
                class="button"
                aria-label={words.forget(word)}
                onClick={singleClick(() => onDelete(word))}
              >
                <bdi>{word}</bdi>
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Words() {
  const id = useId();
  const loaded = useLoad(() => request<WordsBody>("GET", path), []);
  const { reason, run } = useAction();
  const forget = (word: string) =>
    run(() => request("DELETE", `${path}/${encodeURIComponent(word)}`).finally(loaded.reload));

  function add(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = new FormData(form, event.submitter);
    run(async () => {
      await request("POST", path, {
        word: String(typed.get("word")),
        allowed: typed.has("allowed"),
      } satisfies WordRule);
      form.reset();
      loaded.reload();
    });
  }

  return (
    <>
      <form class="card stack" onSubmit={add}>
        <p>{words.lead}</p>
        <div class="field">
          <label for={id}>{words.word}</label>
          <input id={id} class="input" name="word" required autocomplete="off" autocapitalize="none" />
        </div>
        {reason && <Notice message={reason} />}
        <div class="button-row">
          <button type="submit" class="button primary">
            {words.refuse}
          </button>
          <button type="submit" class="button" name="allowed">
            {words.allow}
          </button>
        </div>
      </form>
      <Awaited loaded={loaded}>
        {({ words: rules }) => (
          <>
            <WordList title={words.refused} rules={rules.filter(({ allowed }) => !allowed)} onDelete={forget} />
            <WordList title={words.allowed} rules={rules.filter(({ allowed }) => allowed)} onDelete={forget} />
          </>
        )}
      </Awaited>
    </>
  );
}

export const wordsSection: AdminSection = { id: "words", name: words.name, View: Words, acts: words.acts };
