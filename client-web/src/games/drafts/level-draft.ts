import { useLayoutEffect } from "preact/hooks";
import { api, type Problem, queryOf } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer, ensurePlayer } from "../../net/player";
import type { VariantInfo } from "../../protocol/http";
import { moveBrowserLists } from "../../state/browser-lists";
import { useStore } from "../../state/store";
import { address, goTo } from "../../ui/navigation/router";
import { useAutosave } from "./autosave";
import { Drafts, longestName } from "./drafts";

/** The server keeps half-made levels as drafts of this variant. */
const newLevelId = "new-level";
/** As `from`, it starts from no level. */
export const nothing = "nothing";

/** An address of the page that is shown. */
export const draftPath = (query: { draft: string } | { from: string }): string =>
  address.value.pathname + queryOf(query);

export async function openLevelDrafts(game: string): Promise<Drafts> {
  await ensurePlayer();
  await moveBrowserLists();
  return Drafts.open(currentPlayer.value?.id ?? "", game, newLevelId);
}

export interface LevelDraft {
  /** The code of what is shown, which is empty for a blank level. */
  loaded: { value?: string; problem?: Problem };
  /** The draft's, unless it is still the level that it starts from. */
  id?: string;
  change(title: string, code: string): void;
}

/** The address names a draft, or a level to start from, which becomes a draft of its own with the first change. */
export function useLevelDraft(drafts: Drafts, game: string, codeOf: (level: VariantInfo) => string): LevelDraft {
  const { searchParams } = useStore(address);
  const [wanted, from] = [searchParams.get("draft"), searchParams.get("from")];
  const { current } = useStore(drafts.state);
  const template = useLoad(
    async () => ({ from, code: from && from !== nothing ? codeOf(await api.variant(game, from)) : "" }),
    [from],
  );
  const start = template.value?.from === from ? template.value.code : undefined;
  useAutosave(drafts);

  function showCurrentDraft(): void {
    const { id, code } = drafts.state.value.current;
    const url = new URL(address.value);
    if (!code || id === url.searchParams.get("draft")) return;
    url.searchParams.delete("from");
    url.searchParams.set("draft", id);
    goTo(url.href, { replace: true, keepScroll: true });
  }
  useLayoutEffect(() => {
    if (wanted) drafts.choose(wanted);
  }, [wanted]);
  useLayoutEffect(() => {
    if (!from) showCurrentDraft();
  }, [from, wanted, current.id]);

  function change(title: string, code: string): void {
    const name = [...title].slice(0, longestName).join("");
    if (address.value.searchParams.has("from")) drafts.add(name, code);
    else drafts.change({ name, code });
    showCurrentDraft();
  }

  if (from) return { loaded: { problem: template.problem, value: start }, change };
  return { loaded: { value: current.code }, id: current.id, change };
}
