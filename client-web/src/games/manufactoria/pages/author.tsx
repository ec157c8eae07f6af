import { useLayoutEffect } from "preact/hooks";
import { api, queryOf } from "../../../net/api";
import { addLevels } from "../../../net/collections";
import { useLoad } from "../../../net/load";
import { currentPlayer, ensurePlayer } from "../../../net/player";
import { moveBrowserLists } from "../../../state/browser-lists";
import { useStore } from "../../../state/store";
import { useAction } from "../../../ui/controls/action";
import { ConfirmButton } from "../../../ui/controls/confirm-button";
import { Icon } from "../../../ui/display/icon";
import { Awaited, Notice } from "../../../ui/display/states";
import { address, goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { gameId } from "../id";
import { setupOf } from "../levels";
import { words } from "../text";
import { brief } from "../text/brief";
import { DraftNotices, SaveState, useAutosave } from "../workshop/autosave";
import { Drafts, longestName } from "../workshop/drafts";
import { LevelForm } from "./level-form";
import { blankLevel, type Level, levelIn, levelLike, linkOf } from "./written-level";

const { author } = words;
/** The server keeps half-written levels as drafts of this variant. */
const newLevelId = "new-level";
/** As `from`, it starts an empty form. */
const nothing = "nothing";

const writePath = (query: { draft: string } | { from: string }) => paths.levels(gameId, "write") + queryOf(query);
const titleOf = ({ name }: Level) => name.trim() || words.untitled;

function Unfinished({ drafts, shown }: { drafts: Drafts; shown?: string }) {
  const { reason, run } = useAction();
  const list = drafts.state.value.drafts.filter(({ code }) => code);
  if (list.length === 0) return null;
  return (
    <section class="card stack" aria-label={author.unfinished}>
      <h2>{author.unfinished}</h2>
      {reason && <Notice message={reason} />}
      <ul class="mf-unfinished">
        {list.map((draft) => {
          const title = titleOf(levelIn(draft.code));
          return (
            <li key={draft.id}>
              <a href={writePath({ draft: draft.id })} aria-current={draft.id === shown}>
                <bdi>{title}</bdi>
              </a>
              <SaveState drafts={drafts} draft={draft} />
              <ConfirmButton
                icon="cross"
                label={words.drafts.remove}
                question={words.drafts.confirmRemove(title)}
                onConfirm={() => run(() => drafts.remove(draft.id))}
              />
            </li>
          );
        })}
      </ul>
      <a class="button" href={writePath({ from: nothing })}>
        <Icon name="plus" />
        {author.another}
      </a>
    </section>
  );
}

/** The address names a draft, or a level to start from, which becomes a draft of its own with the first change. */
function Writing({ drafts }: { drafts: Drafts }) {
  const { searchParams } = useStore(address);
  const [wanted, from] = [searchParams.get("draft"), searchParams.get("from")];
  const { current } = useStore(drafts.state);
  const template = useLoad(async () => {
    const level = from && from !== nothing ? levelLike(setupOf(await api.variant(gameId, from))) : blankLevel;
    return { from, level };
  }, [from]);
  const start = template.value?.from === from ? template.value.level : undefined;
  useAutosave(drafts);

  function showCurrentDraft(): void {
    const { id, code } = drafts.state.value.current;
    if (code && id !== wanted) goTo(writePath({ draft: id }), { replace: true, keepScroll: true });
  }
  useLayoutEffect(() => {
    if (wanted) drafts.choose(wanted);
  }, [wanted]);
  useLayoutEffect(() => {
    if (!from) showCurrentDraft();
  }, [from, wanted, current.id]);

  function change(level: Level): void {
    const [name, code] = [[...titleOf(level)].slice(0, longestName).join(""), JSON.stringify(level)];
    if (address.value.searchParams.has("from")) drafts.add(name, code);
    else drafts.change({ name, code });
    showCurrentDraft();
  }

  async function play(level: Level): Promise<void> {
    const [variant] = (await addLevels(gameId, linkOf(level))).variants;
    if (!variant) return;
    // It is finished, and Back starts from the level itself. If the draft cannot be deleted, it stays listed.
    if (!from) drafts.remove(current.id).catch(() => {});
    goTo(writePath({ from: variant.id }), { replace: true });
    goTo(paths.play(gameId, variant.id));
  }

  return (
    <>
      <Awaited loaded={from ? { ...template, value: start } : { value: levelIn(current.code) }}>
        {(level) => <LevelForm level={level} onChange={change} onPlay={() => play(level)} />}
      </Awaited>
      <DraftNotices drafts={drafts} />
      <Unfinished drafts={drafts} shown={from ? undefined : current.id} />
    </>
  );
}

async function openDrafts(): Promise<Drafts> {
  await ensurePlayer();
  await moveBrowserLists();
  return Drafts.open(currentPlayer.value?.id ?? "", newLevelId);
}

export function AuthorPage() {
  usePageTitle(author.heading);
  return (
    <div class="page">
      <hgroup>
        <a href={paths.levels(gameId)}>{brief.name}</a>
        <h1>{author.heading}</h1>
        <p class="muted">{author.lead}</p>
      </hgroup>
      <Awaited loaded={useLoad(openDrafts, [])}>{(drafts) => <Writing drafts={drafts} />}</Awaited>
    </div>
  );
}
