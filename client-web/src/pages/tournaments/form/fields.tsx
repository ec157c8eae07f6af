import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import "../../../ui/styles/setting.css";
import "./form.css";

export const longestName = 60;
export const ownTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** As a field of type `datetime-local` holds it. */
export const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

interface FieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, "onChange" | "value"> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function Field({ label, onChange, ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} class="input" onInput={(event) => onChange(event.currentTarget.value)} {...input} />
    </div>
  );
}

interface ChoiceProps<Id> {
  label: string;
  options: { id: Id; name: string; picture?: ComponentChildren }[];
  value: Id;
  onChange(id: Id): void;
}

export function Select({ label, options, value, onChange }: ChoiceProps<string>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** One of a few, all in view. */
export function Choice<Id extends string>(props: ChoiceProps<Id> & { children?: ComponentChildren }) {
  const { label, options, value, onChange, children } = props;
  const group = useId();
  return (
    <fieldset class="cup-choice">
      <legend>{label}</legend>
      <div class="cup-options">
        {options.map(({ id, name, picture }) => (
          <label key={id}>
            <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
            {picture}
            {name}
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}

interface TickProps {
  label: ComponentChildren;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ label, hint, checked, onChange }: TickProps) {
  return (
    <label class="setting">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
      {hint && <span class="muted">{hint}</span>}
    </label>
  );
}
