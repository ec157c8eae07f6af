import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text";
import { useTimeout } from "../hooks/timeout";
import { Button } from "./button";

const confirmationMs = 2000;

/** Plain HTTP has no clipboard API. There it shows `value` selected, and tries the older way to copy. */
export function CopyButton({ label, value }: { label: string; value: string }) {
  const [copied, setCopied] = useState(false);
  const [fallbacks, setFallbacks] = useState(0);
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      setFallbacks(fallbacks + 1);
    }
  }

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.focus();
    field.current.select();
    setCopied(document.execCommand("copy"));
  }, [fallbacks]);

  useTimeout(() => setCopied(false), confirmationMs, [copied]);

  return (
    <>
      <Button quiet icon={copied ? "tick" : "copy"} onClick={copy}>
        <span aria-live="polite">{copied ? text.copied : label}</span>
      </Button>
      {fallbacks > 0 && (
        <textarea ref={field} class="input copy-field" rows={1} wrap="off" readOnly value={value} aria-label={label} />
      )}
    </>
  );
}
