import { useLayoutEffect } from "preact/hooks";
import { text } from "../../../text";
import { Notice } from "../../../ui/display/states";
import { useWindowEvent } from "../../../ui/hooks/listen";
import { words } from "../text";
import type { Draft, Drafts } from "./drafts";

/** Saves at once when the page is left, and looks for changes from elsewhere when it is returned to. */
export function useAutosave(drafts: Drafts): void {
  useLayoutEffect(() => () => drafts.save(), []);
  useWindowEvent("pagehide", () => drafts.save());
  useWindowEvent("visibilitychange", () => drafts.save());
  // If this fails, the next save finds out what it would have.
  useWindowEvent("focus", () => drafts.refresh().catch(() => {}));
}

export function SaveState({ drafts, draft }: { drafts: Drafts; draft: Draft }) {
  const waiting = drafts.state.value.problem ? words.drafts.unsaved : words.drafts.saving;
  return <span class="muted">{draft.unsaved ? waiting : draft.revision > 0 && words.drafts.saved}</span>;
}

export function DraftNotices({ drafts }: { drafts: Drafts }) {
  const { fork, problem } = drafts.state.value;
  return (
    <>
      {fork && (
        <Notice message={words.drafts.forked(fork.name, fork.copy)}>
          <button type="button" class="button" onClick={() => drafts.dismissFork()}>
            {words.drafts.understood}
          </button>
        </Notice>
      )}
      {problem && problem !== "unreachable" && <Notice message={text.problems[problem]} />}
    </>
  );
}
