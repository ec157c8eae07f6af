import type { Direction } from "../../../protocol/common";
import { useWindowEvent } from "../../../ui/hooks/listen";
import { arrowKeys, bindDirections, type KeyBindings, useShortcuts, wasdKeys } from "../../../ui/input/keys";
import { useGameKeys } from "../../keys";
import { headingOf, neighbour } from "../machine/cells";
import type { Editor } from "./editor";
import type { Runner } from "./runner";

/** The same digit picks the same part on every level. */
export const partOrder = ["c", "i", "p", "q", "b", "r", "g", "y"] as const;

export function useKeyboard(editor: Editor, runner: Runner, focusBoard: () => void): void {
  /** With the focus on the board, Enter lays a part and does not press the button that was used last. */
  const onBoard = (act: (event: KeyboardEvent) => void, repeats = false) => ({
    repeats,
    press(event: KeyboardEvent) {
      focusBoard();
      act(event);
    },
  });

  function walk(to: Direction, dragging: boolean): void {
    if (!dragging) editor.finish();
    else if (!editor.stroking) editor.begin();
    editor.moveTo(neighbour(editor.state.value.cursor, headingOf[to]));
  }

  function lay({ shiftKey }: KeyboardEvent): void {
    editor.begin({ across: shiftKey });
    editor.finish();
  }

  const bindings: KeyBindings = {
    ...bindDirections(arrowKeys, (to) => editor.point(headingOf[to]), true),
    Space: { press: () => editor.mirror(), leftTo: "button, summary" },
    Enter: onBoard(lay),
    Delete: onBoard(() => editor.erase()),
    Backspace: onBoard(() => editor.erase()),
    KeyR: { press: () => editor.turn() },
    KeyQ: { press: () => editor.pickAtCursor() },
    KeyE: onBoard(() => editor.pick("erase")),
    KeyV: onBoard(() => editor.pick("select")),
    KeyG: { press: runner.toggle },
    KeyT: { press: runner.step, repeats: true },
    Escape: { press: () => (runner.run ? runner.stop() : editor.cancel()) },
  };
  for (const [code, to] of Object.entries(wasdKeys))
    bindings[code] = onBoard((event) => walk(to, event.shiftKey), true);
  partOrder.forEach((letter, index) => {
    if (editor.setup.parts.includes(letter)) bindings[`Digit${index + 1}`] = onBoard(() => editor.pick(letter));
  });
  useGameKeys(bindings);

  useWindowEvent("keyup", ({ key }) => key === "Shift" && editor.finish());
  useWindowEvent("blur", () => editor.finish());
  useShortcuts(({ shiftKey }) => ({
    z: () => (shiftKey ? editor.redo() : editor.undo()),
    y: () => editor.redo(),
    a: () => editor.selectAll(),
    v: () => editor.paste(),
    enter: runner.submit,
    // With nothing selected on the board, these are left to the page's text.
    ...(editor.state.value.region && { c: () => editor.copy(), x: () => editor.cut() }),
  }));
}
