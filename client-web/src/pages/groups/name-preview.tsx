import { useId } from "preact/hooks";
import { Button } from "../../ui/controls/button";
import { Checkbox } from "../../ui/controls/field";
import { type Table, widthOf } from "./read-list";
import { groupsText } from "./text";

const words = groupsText.add;

interface ColumnProps {
  table: Table;
  columns: number[];
  onChange(columns: number[]): void;
}

export function ColumnChoice({ table: { rows, header }, columns, onChange }: ColumnProps) {
  const width = widthOf(rows);
  if (width < 2) return null;
  const toggle = (column: number) =>
    onChange(columns.includes(column) ? columns.filter((other) => other !== column) : [...columns, column]);
  return (
    <fieldset class="name-columns">
      <legend>{words.columns}</legend>
      {Array.from({ length: width }, (_, column) => (
        <Checkbox
          key={column}
          label={<bdi>{header?.cells[column] || words.column(column + 1)}</bdi>}
          hint={rows[0]?.cells[column]}
          checked={columns.includes(column)}
          onChange={() => toggle(column)}
        />
      ))}
      {columns.length > 1 && <Button label={words.swap} onClick={() => onChange([...columns].reverse())} />}
    </fieldset>
  );
}

interface LineProps {
  line: number;
  name: string;
  fault?: string;
  /** Null leaves the line out. */
  onChange(name: string | null): void;
}

export function PreviewLine({ line, name, fault, onChange }: LineProps) {
  const id = useId();
  return (
    <li>
      <label for={id} class="muted">
        {words.line(line)}
      </label>
      <input
        id={id}
        class="input"
        value={name}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault && `${id}-fault`}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Button quiet icon="cross" aria-label={words.leaveOut(line)} onClick={() => onChange(null)} />
      {fault && <p id={`${id}-fault`}>{fault}</p>}
    </li>
  );
}
