import { useMemo, useRef } from "preact/hooks";
import { useLoad } from "../../../net/load";
import { cataloguePath } from "../../../pages/catalogue/paths";
import { PublishButton } from "../../../pages/catalogue/publish";
import type { VariantInfo } from "../../../protocol/http";
import { useStore } from "../../../state/store";
import { useAction } from "../../../ui/controls/action";
import { Button } from "../../../ui/controls/button";
import { Awaited, Notice } from "../../../ui/display/states";
import { address, goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { Announcer } from "../../announcer";
import { DraftNotices, SaveState } from "../../drafts/autosave";
import type { Drafts } from "../../drafts/drafts";
import { draftPath, type LevelDraft, openLevelDrafts, useLevelDraft } from "../../drafts/level-draft";
import { Unfinished } from "../../drafts/unfinished";
import { brief } from "../brief";
import { gameId } from "../level";
import { setupOf } from "../levels/describe";
import { sokobanText } from "../text";
import { Drawing } from "./drawing";
import { keep, publish } from "./finish";
import { keyOf, useHistory } from "./history";
import { codeOf, fits, mostSquares, type Sketch, sketchIn, widthOf, withMargin } from "./sketch";
import { surveyOf } from "./survey";
import { TestPlay } from "./test-play";
import { winOf } from "./test-rules";
import { editorText as words } from "./text";
import "./editor.css";

const titleOf = ({ title }: Sketch) => title.trim() || words.untitled;

function codeLike(info: VariantInfo): string {
  const { rows, rule, about } = setupOf(info);
  const title = info.title ?? about.title;
  // A level with no title has its number for one.
  return codeOf({ title: /^\d+$/.test(title) ? "" : title, rule, rows: withMargin(rows) });
}

/** A test play has an address of its own, so that Back returns to the editor. */
function useTesting() {
  const url = useStore(address);
  const cameFromEditor = useRef(false);
  return {
    testing: url.searchParams.has("test"),
    startTest(): void {
      cameFromEditor.current = true;
      if (!address.value.searchParams.has("test")) goTo(`${address.value.href}&test`);
    },
    leaveTest(): void {
      if (cameFromEditor.current) history.back();
      else goTo(draftPath({ draft: url.searchParams.get("draft") ?? "" }), { replace: true });
      cameFromEditor.current = false;
    },
  };
}

function SketchEditor({ drafts, draft, sketch }: { drafts: Drafts; draft: LevelDraft; sketch: Sketch }) {
  const save = (next: Sketch) => draft.change(titleOf(next), codeOf(next));
  const edits = useHistory(sketch, save);
  const survey = useMemo(() => surveyOf(sketch.rows, sketch.rule), [keyOf(sketch)]);
  const win = useMemo(() => (survey.playable ? winOf(sketch) : undefined), [survey, sketch.solution]);
  const { testing, startTest, leaveTest } = useTesting();
  const { busy, reason, run } = useAction();

  /** It is a level now, and Back starts from that. If the draft cannot be deleted, it stays listed. */
  function finish(variant: string, path: string): void {
    if (draft.id) drafts.remove(draft.id).catch(() => {});
    goTo(draftPath({ from: variant }), { replace: true });
    goTo(path);
  }

  const publishing = (lurd: string) => (
    <PublishButton
      game={gameId}
      title={sketch.title}
      send={async (texts) => {
        const level = await publish(sketch, lurd, texts);
        finish(level.variant, cataloguePath(gameId, { author: level.author?.id }));
        return level;
      }}
    />
  );

  function test(): void {
    if (!draft.id) save(sketch);
    startTest();
  }

  if (testing && survey.playable) {
    return (
      <TestPlay key={keyOf(sketch)} sketch={sketch} onWin={(solution) => edits.edit({ solution })} onLeave={leaveTest}>
        {publishing}
      </TestPlay>
    );
  }
  const saveState = draft.id && <SaveState drafts={drafts} draft={drafts.state.value.current} />;
  const add = () => run(() => keep(sketch).then(({ variant }) => finish(variant, paths.play(gameId, variant))));
  return (
    <>
      <Drawing sketch={sketch} survey={survey} history={edits} onTest={test} saveState={saveState}>
        {win && <p>{words.solved(sokobanText.counts(win))}</p>}
        {win ? publishing(win.puzzle.played?.join("") ?? "") : <p class="muted">{words.unsolved}</p>}
        {survey.playable && <Button quiet icon="folder" label={words.keep} aria-busy={busy} onClick={add} />}
        {reason && <Notice message={reason} />}
      </Drawing>
      <Unfinished drafts={drafts} shown={draft.id} titleOf={(code) => titleOf(sketchIn(code))} />
    </>
  );
}

function Editing({ drafts }: { drafts: Drafts }) {
  const draft = useLevelDraft(drafts, gameId, codeLike);
  return (
    <>
      <DraftNotices drafts={drafts} />
      <Awaited loaded={draft.loaded}>
        {(code) => {
          const sketch = sketchIn(code);
          if (!fits(widthOf(sketch.rows), sketch.rows.length)) return <Notice message={words.tooLarge(mostSquares)} />;
          return <SketchEditor drafts={drafts} draft={draft} sketch={sketch} />;
        }}
      </Awaited>
    </>
  );
}

export function EditorPage() {
  usePageTitle(words.heading);
  return (
    <div class="page sokoban-editor">
      <hgroup>
        <h1>{words.heading}</h1>
        <p>
          <a href={paths.levels(gameId)}>{brief.name}</a>
        </p>
      </hgroup>
      <Awaited loaded={useLoad(() => openLevelDrafts(gameId), [])}>{(drafts) => <Editing drafts={drafts} />}</Awaited>
      <Announcer />
    </div>
  );
}
