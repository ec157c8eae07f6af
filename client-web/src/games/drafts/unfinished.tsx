import { useAction } from "../../ui/controls/action";
import { LinkButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { SaveState } from "./autosave";
import type { Drafts } from "./drafts";
import { draftPath, nothing } from "./level-draft";
import { draftText } from "./text";
import "./unfinished.css";

interface Props {
  drafts: Drafts;
  /** The id of the one that is open. */
  shown?: string;
  titleOf(code: string): string;
}

export function Unfinished({ drafts, shown, titleOf }: Props) {
  const { reason, run } = useAction();
  const list = drafts.state.value.drafts.filter(({ code }) => code);
  if (list.length === 0) return null;
  return (
    <TitledCard title={draftText.unfinished}>
      {reason && <Notice message={reason} />}
      <ul class="unfinished-levels">
        {list.map((draft) => {
          const title = titleOf(draft.code);
          return (
            <li key={draft.id}>
              <a href={draftPath({ draft: draft.id })} aria-current={draft.id === shown}>
                <bdi>{title}</bdi>
              </a>
              <SaveState drafts={drafts} draft={draft} />
              <ConfirmButton
                icon="cross"
                label={draftText.remove}
                question={draftText.confirmRemove(title)}
                onConfirm={() => run(() => drafts.remove(draft.id))}
              />
            </li>
          );
        })}
      </ul>
      <LinkButton icon="plus" label={draftText.another} href={draftPath({ from: nothing })} />
    </TitledCard>
  );
}
