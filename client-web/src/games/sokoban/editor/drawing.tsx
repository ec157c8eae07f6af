import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Rule } from "../../../protocol/games/sokoban";
import { Button } from "../../../ui/controls/button";
import { Field } from "../../../ui/controls/field";
import { SelectField } from "../../../ui/controls/select";
import { useShortcuts } from "../../../ui/input/keys";
import { announce } from "../../announcer";
import { longestName } from "../../drafts/drafts";
import { puzzleText } from "../../puzzle/text";
import { sokobanText } from "../text";
import { DrawingBoard } from "./drawing-board";
import { Exchange } from "./exchange";
import { Faults } from "./faults";
import type { History } from "./history";
import { Opinion } from "./opinion";
import { Palette } from "./palette";
import { ShapeControls } from "./shape-controls";
import type { Rows, Sketch } from "./sketch";
import type { Survey } from "./survey";
import { editorText as words } from "./text";
import { ToolButton } from "./tool-button";
import type { Tool } from "./tools";

const rules = Object.entries(sokobanText.rules).map(([id, { name }]) => ({ id: id as Rule, name }));

interface Props {
  sketch: Sketch;
  survey: Survey;
  history: History;
  onTest(): void;
  saveState: ComponentChildren;
  /** What can be done with the level as it stands. */
  children: ComponentChildren;
}

export function Drawing({ sketch, survey, history, onTest, saveState, children }: Props) {
  const [tool, setTool] = useState<Tool>("wall");
  const { edit } = history;
  const draw = (rows: Rows) => edit({ rows });
  const aloud = (act: (() => void) | undefined, done: string, nothing: string) => () => {
    act?.();
    announce(act ? done : nothing);
  };
  const undo = aloud(history.undo, words.undone, puzzleText.nothingToUndo);
  const redo = aloud(history.redo, words.redone, puzzleText.nothingToRedo);
  useShortcuts(({ shiftKey }) => ({ z: shiftKey ? redo : undo, y: redo }));

  return (
    <div class="sokoban-editor-layout">
      <div class="sokoban-editor-board">
        <Palette tool={tool} onTool={setTool} />
        <DrawingBoard sketch={sketch} survey={survey} tool={tool} onTool={setTool} onDraw={draw} />
        <div class="sokoban-tools sokoban-edits">
          <ToolButton icon="undo" label={puzzleText.undo} press={history.undo && undo} />
          <ToolButton icon="redo" label={puzzleText.redo} press={history.redo && redo} />
          <Exchange sketch={sketch} edit={edit} />
          {saveState}
        </div>
      </div>
      <div class="stack">
        <section class="card stack" aria-label={words.trying}>
          <Faults survey={survey} />
          <Button
            primary
            icon="play"
            label={words.test.open}
            aria-disabled={!survey.playable}
            onClick={() => survey.playable && onTest()}
          />
          <Opinion sketch={sketch} playable={survey.playable} />
          {children}
        </section>
        <section class="card stack" aria-label={words.settings}>
          <ShapeControls rows={sketch.rows} onDraw={draw} />
          <Field
            label={words.title}
            dir="auto"
            maxLength={longestName}
            value={sketch.title}
            onChange={(title) => edit({ title })}
          />
          <SelectField
            label={sokobanText.rule}
            note={sokobanText.rules[sketch.rule].about}
            options={rules}
            value={sketch.rule}
            onChange={(rule) => edit({ rule })}
          />
        </section>
      </div>
    </div>
  );
}
