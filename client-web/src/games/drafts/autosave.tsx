import { useLayoutEffect } from "preact/hooks";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { Notice } from "../../ui/display/states";
import { useWindowEvent } from "../../ui/hooks/listen";
import type { Draft, Drafts } from "./drafts";
import { draftText } from "./text";

/** Saves at once when the page is left, and looks for changes from elsewhere when it is returned to. */
export function useAutosave(drafts: Drafts): void {
  useLayoutEffect(() => () => drafts.save(), []);
  useWindowEvent("pagehide", () => drafts.save());
  useWindowEvent("visibilitychange", () => drafts.save());
  // If this fails, the next save finds out what it would have.
  useWindowEvent("focus", () => drafts.refresh().catch(() => {}));
}

export function SaveState({ drafts, draft }: { drafts: Drafts; draft: Draft }) {
  const waiting = drafts.state.value.problem ? draftText.unsaved : draftText.saving;
  return <span class="muted">{draft.unsaved ? waiting : draft.revision > 0 && draftText.saved}</span>;
}

export function DraftNotices({ drafts }: { drafts: Drafts }) {
  const { fork, problem } = drafts.state.value;
  return (
    <>
      {fork && (
        <Notice message={draftText.forked(fork.name, fork.copy)}>
          <Button label={draftText.understood} onClick={() => drafts.dismissFork()} />
        </Notice>
      )}
      {problem && problem !== "unreachable" && <Notice message={text.problems[problem]} />}
    </>
  );
}
