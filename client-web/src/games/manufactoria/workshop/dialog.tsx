import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../ui/icon";
import { words } from "../text";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is shown. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  function cancel(event: Event): void {
    if (event.target === dialog.current) onClose();
  }

  return (
    <dialog ref={dialog} class="card mf-dialog" aria-labelledby={titleId} onCancel={cancel}>
      <div class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      <button type="button" class="button quiet mf-close" aria-label={words.close} onClick={onClose}>
        <Icon name="cross" />
      </button>
    </dialog>
  );
}
