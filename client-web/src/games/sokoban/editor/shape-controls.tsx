import { directions } from "../../arrow-buttons";
import { offsets } from "../level";
import { fits, framed, mirrored, type Rows, turned, widthOf } from "./sketch";
import { editorText as words } from "./text";
import { ToolButton } from "./tool-button";

/** Resizes, shifts and turns the board. What goes over an edge is lost, unless that is undone. */
export function ShapeControls({ rows, onDraw }: { rows: Rows; onDraw(rows: Rows): void }) {
  const [width, height] = [widthOf(rows), rows.length];
  const resize = (x: number, y: number) =>
    fits(width + x, height + y) ? () => onDraw(framed(rows, width + x, height + y)) : undefined;
  return (
    <div class="sokoban-shape">
      <div class="sokoban-tools">
        <ToolButton icon="minus" label={words.narrower} press={resize(-1, 0)} />
        <output>{words.width(width)}</output>
        <ToolButton icon="plus" label={words.wider} press={resize(1, 0)} />
      </div>
      <div class="sokoban-tools">
        <ToolButton icon="minus" label={words.shorter} press={resize(0, -1)} />
        <output>{words.height(height)}</output>
        <ToolButton icon="plus" label={words.taller} press={resize(0, 1)} />
      </div>
      <div class="sokoban-tools">
        {directions.map((to) => (
          <ToolButton
            key={to}
            icon={to}
            label={words.shift[to]}
            press={() => onDraw(framed(rows, width, height, { x: -offsets[to].x, y: -offsets[to].y }))}
          />
        ))}
        <ToolButton icon="turn" label={words.turn} press={() => onDraw(turned(rows))} />
        <ToolButton icon="mirror" label={words.mirror} press={() => onDraw(mirrored(rows))} />
      </div>
    </div>
  );
}
