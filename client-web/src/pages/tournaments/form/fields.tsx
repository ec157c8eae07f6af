import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./form.css";

export const longestName = 60;
export const ownTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** As a field of type `datetime-local` holds it. */
export const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

interface ChoiceProps<Id> {
  label: string;
  options: { id: Id; name: string; picture?: ComponentChildren }[];
  value: Id;
  onChange(id: Id): void;
}

/** One of a few, all in view. */
export function Choice<Id extends string>(props: ChoiceProps<Id> & { children?: ComponentChildren }) {
  const { label, options, value, onChange, children } = props;
  const group = useId();
  return (
    <fieldset class="tournament-choice">
      <legend>{label}</legend>
      <div class="tournament-options">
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
