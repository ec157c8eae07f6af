import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import "../styles/setting.css";

interface Props<Value> extends Omit<InputHTMLAttributes<HTMLInputElement>, "label" | "onChange"> {
  label: ComponentChildren;
  hint?: string;
  onChange?(value: Value): void;
}

/** An input beneath its label. `onChange` hears of every key. */
export function Field({ label, hint, onChange, ...input }: Props<string>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => onChange?.(event.currentTarget.value)}
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} class="muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Checkbox({ label, hint, onChange, ...input }: Props<boolean>) {
  return (
    <label class="setting">
      <input type="checkbox" onChange={(event) => onChange?.(event.currentTarget.checked)} {...input} />
      {label}
      {hint && <span class="muted">{hint}</span>}
    </label>
  );
}
