import { useId } from "preact/hooks";
import { Checkbox } from "../../ui/controls/field";
import { Icon } from "../../ui/display/icon";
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
      {columns.length > 1 && (
        <button type="button" class="button" onClick={() => onChange([...columns].reverse())}>
          {words.swap}
        </button>
      )}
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
      <button type="button" class="button quiet" aria-label={words.leaveOut(line)} onClick={() => onChange(null)}>
        <Icon name="cross" />
      </button>
      {fault && <p id={`${id}-fault`}>{fault}</p>}
    </li>
  );
}
