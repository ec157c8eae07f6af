import type { TextareaHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

interface Props extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, "onChange"> {
  label: string;
  onChange?(value: string): void;
}

/** A label and its text area, for a parent of the class `field`. `onChange` hears of every key. */
export function TextArea({ label, onChange, ...area }: Props) {
  const id = useId();
  return (
    <>
      <label for={id}>{label}</label>
      <textarea id={id} class="input" onInput={(event) => onChange?.(event.currentTarget.value)} {...area} />
    </>
  );
}
