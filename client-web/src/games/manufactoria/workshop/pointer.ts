import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "../../../protocol/games/manufactoria";
import { useNoFling } from "../../../ui/input/fling";
import { sameCell } from "../machine/cells";
import { type Editor, isPart } from "./editor";

type BoardEvent = JSX.TargetedPointerEvent<HTMLElement>;

const rightButton = 2;

/** The handlers with which a mouse, a pen or a finger edits a board. */
export function usePointer(editor: Editor): JSX.HTMLAttributes<HTMLTableElement> {
  const press = useRef<{ pointerId: number; cell: Cell }>();
  useNoFling();

  function cellAt({ currentTarget, clientX, clientY }: BoardEvent): Cell {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const { floor } = editor;
    const along = (pixels: number) => Math.floor((pixels / width) * floor.width);
    return { x: floor.x + along(clientX - left), y: floor.y + along(clientY - top) };
  }

  function abandon(): void {
    if (press.current) editor.cancel();
    press.current = undefined;
  }

  return {
    // A tap would also click whatever has moved under the finger since.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onPointerDown(event) {
      // A second finger means a pinch.
      if (!event.isPrimary) return abandon();
      if (event.button !== 0 && event.button !== rightButton) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      event.currentTarget.focus({ preventScroll: true });
      press.current = { pointerId: event.pointerId, cell: cellAt(event) };
      editor.finish();
      editor.moveTo(press.current.cell);
      editor.begin({ tool: event.button === rightButton ? "erase" : undefined, across: event.shiftKey });
    },
    onPointerMove(event) {
      if (press.current ? press.current.pointerId !== event.pointerId : editor.stroking || !event.isPrimary) return;
      editor.moveTo(cellAt(event));
    },
    onPointerUp(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      const tapped = event.pointerType === "touch" && sameCell(cellAt(event), press.current.cell);
      press.current = undefined;
      editor.moveTo(cellAt(event));
      // A finger has no arrow keys, so a tap on the part that it has just laid turns it.
      if (!editor.finish() && tapped && isPart(editor.state.value.tool) && editor.ghost) editor.turn();
    },
    onPointerLeave: () => editor.returnToLaid(),
    onPointerCancel: abandon,
    onContextMenu: (event) => event.preventDefault(),
  };
}
