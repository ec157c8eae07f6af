import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text";
import { Button } from "./button";
import "./dialog.css";

interface Props {
  title: string;
  /** A class for the styles of its content. */
  kind?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is shown. */
export function Dialog({ title, kind = "", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser scrolls to the first control, past a long text that is to be read first.
    if (dialog.current?.scrollTop && heading.current && !document.activeElement?.hasAttribute("autofocus")) {
      // Only now, or it would be the first control of every dialog.
      heading.current.tabIndex = -1;
      heading.current.focus();
    }
    return () => {
      dialog.current?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  // Escape cancels it, and a form of method "dialog" closes it. Once it is no longer shown, neither is news.
  function dismiss(event: Event): void {
    if (event.target === dialog.current) onClose();
  }

  return (
    <dialog ref={dialog} class={`card dialog ${kind}`} aria-labelledby={titleId} onCancel={dismiss} onClose={dismiss}>
      <div class="stack">
        <h2 ref={heading} id={titleId}>
          <bdi>{title}</bdi>
        </h2>
        {children}
      </div>
      <Button quiet class="dialog-close" icon="cross" aria-label={text.close} onClick={onClose} />
    </dialog>
  );
}
