import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLoad } from "../../../net/load";
import type { Refusal } from "../../../net/match";
import { CataloguePanel } from "../../../pages/catalogue/panel";
import { levelPageText } from "../../../pages/level/text";
import { Guide } from "../../../pages/match/guide";
import { Help } from "../../../pages/match/help";
import { MatchNotice } from "../../../pages/match/notice";
import { matchText } from "../../../pages/match/text";
import { MatchTools } from "../../../pages/match/tools";
import { useShownLevel } from "../../../pages/shown/level";
import type { Action, Part, Setup, State } from "../../../protocol/games/manufactoria";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { Button } from "../../../ui/controls/button";
import { Notice } from "../../../ui/display/states";
import { paths } from "../../../ui/navigation/router";
import { replaceAddress } from "../../../ui/navigation/visit";
import { Announcer } from "../../announcer";
import { DraftNotices, SaveState, useAutosave } from "../../drafts/autosave";
import type { Drafts } from "../../drafts/drafts";
import type { WideProps } from "../../game";
import { keepOwnLevel, levelText } from "../levels";
import { canBuildOn } from "../machine/cells";
import { countParts, readCode, without, writeCode } from "../machine/machine";
import { fitsLevel, isWellFormed } from "../machine/parts";
import { words } from "../text";
import { PublishAdvice, useSubmitOfDefiner } from "./define";
import { EditableBoard } from "./editable-board";
import { Editor } from "./editor";
import { useFeedback } from "./feedback";
import { Judge } from "./judge";
import { useKeyboard } from "./keyboard";
import { MachinesDialog } from "./machines-dialog";
import { OwnTape } from "./own-tape";
import { RunControls } from "./run-controls";
import { type Runner, useRunner } from "./runner";
import { ShareDialog } from "./share-dialog";
import { Solved } from "./solved";
import { SolvedBefore } from "./solved-before";
import { Examples, Hints, Task } from "./task";
import { Toolbox } from "./toolbox";

/** An editor that shows the current draft, and saves into it. */
function useEditor(setup: Setup, drafts: Drafts): Editor {
  const editor = useMemo(() => new Editor(setup, new Map(), (code) => drafts.change({ code })), []);
  useLayoutEffect(() => {
    const show = () => editor.open(readCode(drafts.state.value.current.code));
    const stop = drafts.state.subscribe(show);
    // An address can be typed over, and the board must never hold what the server would not take.
    const unfit = (part: Part) =>
      !(isWellFormed(part) && fitsLevel(part, setup.parts) && canBuildOn(editor.floor, part));
    const linked = writeCode(without(readCode(location.hash), unfit));
    if (linked) {
      drafts.bringIn(words.drafts.imported, linked);
      replaceAddress(new URL(location.pathname, location.href));
    }
    show();
    return stop;
  }, []);
  useAutosave(drafts);
  useStore(editor.state);
  return editor;
}

interface Props extends WideProps<Setup, State, Action> {
  drafts: Drafts;
  /** Says whose machine it is, if not the player's. */
  borrowed?: ComponentChildren;
}

export function Workshop({ game, match, status, link, drafts, borrowed }: Props) {
  const { setup, variant } = match;
  const { current } = useStore(drafts.state);
  const editor = useEditor(setup, drafts);
  const runner = useRunner(editor, match, status, link);
  const [dialog, setDialog] = useState<"machines" | "share">();
  const grid = useRef<HTMLTableElement>(null);
  const { lesson, hints } = levelText(setup);
  const { result } = status;
  const solved = result?.seats[0]?.measures.parts !== undefined && match.seat !== null;
  const toBeat = useShownLevel(game, match)?.toBeat;
  const refusal = status.refusal as Refusal<Action> | undefined;
  const close = () => setDialog(undefined);
  const playOn = () => link.startOver(match);
  const focusBoard = () => grid.current?.focus({ preventScroll: true });
  useKeyboard(editor, runner, focusBoard);
  useFeedback(editor, runner, solved);
  useSubmitOfDefiner(variant, runner);
  useLoad(async () => setup.custom && keepOwnLevel(variant, setup.custom), []);

  const play: Runner["start"] = (what) => {
    runner.start(what);
    grid.current?.closest(".mf-board-area")?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div class="wide-view workshop mf-workshop" data-ready={runner.ready}>
      <div class="mf-brief">
        <Task match={match}>
          <MatchTools title={matchText.howToPlayGame(game.name)}>
            <p>{words.guide}</p>
            <p>{words.help.pointer}</p>
            <Help view={{ keyHelp: words.help.keys, touchHelp: words.help.touch }} label={matchText.keys} whole />
          </MatchTools>
        </Task>
        <div class="mf-notes">
          {borrowed ?? (lesson && <p class="mf-lesson">{lesson}</p>)}
          {!borrowed && <SolvedBefore game={game} variant={variant} match={match.id} drafts={drafts} />}
          {toBeat && <p class="mf-lesson">{toBeat}</p>}
        </div>
        <div class="mf-tests">
          {/* The first level's lesson says the same. */}
          {variant !== game.variants[0].id && <Guide game={game} guide={words.guide} />}
          <Examples setup={setup} state={runner.state} onRun={(example) => play({ source: "examples", example })} />
          <OwnTape onRun={(tape) => play({ source: "typed", tape })} />
          {refusal?.action.kind === "run" && <Notice message={refusal.message} />}
          <Hints hints={hints} />
          <CataloguePanel game={game.id} variant={variant} advice={<PublishAdvice variant={variant} />} />
          <a href={paths.level(game.id, variant)}>{levelPageText.link}</a>
          {setup.custom && <a href={`${paths.levels(match.game, "write")}?from=${variant}`}>{words.author.edit}</a>}
        </div>
      </div>
      <EditableBoard editor={editor} run={runner.run} gridRef={grid} />
      <div class="mf-bench">
        <MatchNotice status={status} link={link} />
        {result && !solved && (
          <Notice message={words.solved.ended}>
            <Button label={text.match.playHere} onClick={playOn} />
          </Notice>
        )}
        <DraftNotices drafts={drafts} />
        <Toolbox editor={editor} focusBoard={focusBoard} />
        <RunControls runner={runner} />
        <Judge runner={runner} parts={countParts(editor.state.value.machine)} play={play} />
        {!borrowed && (
          <div class="mf-files">
            <Button class="mf-draft" icon="folder" onClick={() => setDialog("machines")}>
              <span class="visually-hidden">{words.drafts.heading}</span>
              <bdi>{current.name}</bdi>
              <SaveState drafts={drafts} draft={current} />
            </Button>
            <Button label={words.share.heading} onClick={() => setDialog("share")} />
          </div>
        )}
      </div>
      <p class="visually-hidden mf-said" aria-live="polite">
        {editor.state.value.said}
      </p>
      <Announcer />
      {dialog === "machines" && (
        <MachinesDialog variant={variant} floor={editor.floor} drafts={drafts} onClose={close} />
      )}
      {dialog === "share" && <ShareDialog match={match} runner={runner} drafts={drafts} onClose={close} />}
      {solved && status.connection === "live" && (
        <Solved
          game={game}
          result={result}
          custom={setup.custom}
          code={match.state.machine.code}
          proven={match.state.verdict?.proven}
          onImprove={playOn}
        />
      )}
    </div>
  );
}
