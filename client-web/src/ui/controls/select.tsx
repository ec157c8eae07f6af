import type { ComponentChildren, SelectHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

interface Props<Id> extends Omit<SelectHTMLAttributes<HTMLSelectElement>, "onChange"> {
  options: { id: Id; name: string }[];
  onChange?(id: NoInfer<Id>): void;
}

export const optionsOf = <Id extends string>(names: Record<Id, string>) =>
  (Object.keys(names) as Id[]).map((id) => ({ id, name: names[id] }));

export function Select<Id extends string | number>({ options, onChange, ...select }: Props<Id>) {
  return (
    <select
      class="input"
      onChange={({ currentTarget }) => onChange?.(options[currentTarget.selectedIndex]?.id as Id)}
      {...select}
    >
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function SelectField<Id extends string | number>(
  props: Props<Id> & { label: string; note?: ComponentChildren },
) {
  const { label, note, ...select } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Select id={id} {...select} />
      {note && <p class="muted">{note}</p>}
    </div>
  );
}
