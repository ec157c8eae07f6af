import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../../net/api";
import { currentPlayer } from "../../net/current-player";
import type { CatalogueLevel, Publication } from "../../protocol/http";
import { useStore } from "../../state/store";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton, SubmitButton } from "../../ui/controls/button";
import { Dialog } from "../../ui/controls/dialog";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { TextArea } from "../../ui/controls/text-area";
import { Notice } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { catalogueApi, type LevelKey } from "./api";
import { cataloguePath, levelPath } from "./paths";
import { catalogueText } from "./text";
import "./catalogue.css";

const words = catalogueText.publish;

/** The button that had the focus has gone with the form. */
const focus = (link: HTMLElement | null) => link?.focus();

type Texts = Omit<Publication, "variant">;

/** A level that the server does not have yet comes with its own way to `send` it. */
type Level = LevelKey | { game: string; send(texts: Texts): Promise<CatalogueLevel> };

type Props = Level & {
  /** What the form offers. */
  title?: string;
  /** What the game recommends doing first. */
  advice?: ComponentChildren;
  /** Called when the dialog is closed. The level's variant may differ from the one that was sent. */
  onPublished?(level: CatalogueLevel): void;
};

function PublishDialog({ title, advice, onPublished, onClose, ...level }: Props & { onClose(): void }) {
  const { game } = level;
  const { busy, reason, run } = useAction();
  const [published, setPublished] = useState<CatalogueLevel>();
  const [listedAs, setListedAs] = useState<string>();

  // A Sokoban level with no title has its number for one.
  const offered = /^\d+$/.test(title ?? "") ? "" : title;

  function noteListed(error: unknown): never {
    setListedAs((refusalOf(error)?.details as Partial<LevelKey> | undefined)?.variant);
    throw error;
  }

  function submit(form: FormData): void {
    const texts = { title: String(form.get("title")), note: String(form.get("note")) };
    const send = () =>
      "send" in level ? level.send(texts) : catalogueApi.publish(game, { ...texts, variant: level.variant });
    run(() => send().then(setPublished, noteListed));
  }

  function close(): void {
    onClose();
    if (published) onPublished?.(published);
  }

  return (
    <Dialog title={words.heading} kind="catalogue-publish" onClose={close}>
      {!published && advice}
      {published ? (
        <>
          <p role="status">{words.done}</p>
          <a class="button primary" ref={focus} href={cataloguePath(game, { author: published.author?.id })}>
            {words.see}
          </a>
        </>
      ) : (
        <form class="stack" onSubmit={submitted(submit)}>
          <Field label={words.title} name="title" dir="auto" required defaultValue={offered} />
          <div class="field">
            <TextArea label={words.note} name="note" dir="auto" rows={3} />
          </div>
          <p class="muted">{words.effect}</p>
          <label class="catalogue-own-work">
            <input type="checkbox" required />
            {words.ownWork}
          </label>
          {reason && (
            <Notice message={reason}>
              {listedAs && <LinkButton label={words.see} href={levelPath({ game, variant: listedAs })} />}
            </Notice>
          )}
          <SubmitButton label={words.open} aria-busy={busy} />
        </form>
      )}
    </Dialog>
  );
}

/** For a level of the player's own, which they have solved. */
export function PublishButton(props: Props) {
  const [open, setOpen] = useState(false);
  if (useStore(currentPlayer)?.guest) return <a href={paths.account}>{words.needsAccount}</a>;
  return (
    <>
      <Button icon="up" label={words.open} onClick={() => setOpen(true)} />
      {open && <PublishDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
