import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { WordRule, WordsBody } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Button, SubmitButton } from "../../ui/controls/button";
import { Field } from "../../ui/controls/field";
import { singleClick } from "../../ui/controls/single-click";
import { submitted } from "../../ui/controls/submit";
import { Icon } from "../../ui/display/icon";
import { Awaited, Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import type { AdminSection } from "./section";
import { wordsText as words } from "./words-text";
import "./words.css";

const path = "/admin/words";

function WordList({ title, rules, onDelete }: { title: string; rules: WordRule[]; onDelete(word: string): void }) {
  return (
    <TitledCard title={title}>
      {rules.length === 0 ? (
        <p class="muted">{words.none}</p>
      ) : (
        <ul class="admin-words">
          {rules.map(({ word }) => (
            <li key={word}>
              <Button aria-label={words.forget(word)} onClick={singleClick(() => onDelete(word))}>
                <bdi>{word}</bdi>
                <Icon name="cross" />
              </Button>
            </li>
          ))}
        </ul>
      )}
    </TitledCard>
  );
}

function Words() {
  const loaded = useLoad(() => request<WordsBody>("GET", path), []);
  const { reason, run } = useAction();
  const forget = (word: string) =>
    run(() => request("DELETE", `${path}/${encodeURIComponent(word)}`).finally(loaded.reload));

  function add(typed: FormData, form: HTMLFormElement): void {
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
      <form class="card stack" onSubmit={submitted(add)}>
        <p>{words.lead}</p>
        <Field label={words.word} name="word" required autocomplete="off" autocapitalize="none" />
        {reason && <Notice message={reason} />}
        <div class="button-row">
          <SubmitButton label={words.refuse} />
          <Button label={words.allow} type="submit" name="allowed" />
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

export const wordsSection: AdminSection = { id: "words", name: words.name, View: Words };
