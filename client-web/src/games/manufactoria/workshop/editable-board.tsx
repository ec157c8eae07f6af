import type { RefObject } from "preact";
import type { Run } from "../../../protocol/games/manufactoria";
import { Board, cellId } from "../board/board";
import { at, boxOf } from "../board/floor-art";
import { PartArt } from "../board/part-art";
import { colours } from "../colours";
import { words } from "../text";
import type { Editor } from "./editor";
import { usePointer } from "./pointer";

interface Props {
  editor: Editor;
  run?: Run;
  gridRef: RefObject<HTMLTableElement>;
}

export function EditableBoard({ editor, run, gridRef }: Props) {
  const { machine, cursor, region } = editor.state.value;
  const { ghost } = editor;
  const grid = {
    ...usePointer(editor),
    ref: gridRef,
    role: "grid" as const,
    tabIndex: 0,
    "aria-activedescendant": cellId(cursor),
    "aria-description": words.help.board,
  };
  return (
    <Board floor={editor.floor} machine={machine} run={run} grid={grid}>
      {region && (
        <rect
          {...boxOf(region.area)}
          rx="4"
          fill={colours.gold}
          fill-opacity="0.16"
          stroke={colours.gold}
          stroke-width="2"
          stroke-dasharray="6 5"
        />
      )}
      <g class="mf-cursor">
        {ghost && (
          <g transform={at(ghost)} opacity="0.6">
            <PartArt part={ghost} />
          </g>
        )}
        <rect {...boxOf(cursor)} rx="6" fill="none" stroke={colours.gold} stroke-width="2" />
      </g>
    </Board>
  );
}
