import { addLevels } from "../../../net/collections";
import { useLoad } from "../../../net/load";
import { Awaited } from "../../../ui/display/states";
import { goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { DraftNotices } from "../../drafts/autosave";
import type { Drafts } from "../../drafts/drafts";
import { draftPath, openLevelDrafts, useLevelDraft } from "../../drafts/level-draft";
import { Unfinished } from "../../drafts/unfinished";
import { gameId } from "../id";
import { setupOf } from "../levels";
import { words } from "../text";
import { brief } from "../text/brief";
import { LevelForm } from "./level-form";
import { type Level, levelIn, levelLike, linkOf } from "./written-level";

const { author } = words;
const titleOf = ({ name }: Level) => name.trim() || words.untitled;

function Writing({ drafts }: { drafts: Drafts }) {
  const draft = useLevelDraft(drafts, gameId, (info) => JSON.stringify(levelLike(setupOf(info))));
  const change = (level: Level) => draft.change(titleOf(level), JSON.stringify(level));

  async function play(level: Level): Promise<void> {
    const [variant] = (await addLevels(gameId, linkOf(level))).variants;
    if (!variant) return;
    // It is finished, and Back starts from the level itself. If the draft cannot be deleted, it stays listed.
    if (draft.id) drafts.remove(draft.id).catch(() => {});
    goTo(draftPath({ from: variant.id }), { replace: true });
    goTo(paths.play(gameId, variant.id));
  }

  return (
    <>
      <Awaited loaded={draft.loaded}>
        {(code) => <LevelForm level={levelIn(code)} onChange={change} onPlay={() => play(levelIn(code))} />}
      </Awaited>
      <DraftNotices drafts={drafts} />
      <Unfinished drafts={drafts} shown={draft.id} titleOf={(code) => titleOf(levelIn(code))} />
    </>
  );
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
      <Awaited loaded={useLoad(() => openLevelDrafts(gameId), [])}>{(drafts) => <Writing drafts={drafts} />}</Awaited>
    </div>
  );
}
