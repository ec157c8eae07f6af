import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { textSokoban } from "../text";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that is open for as long as it is shown. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card stack sokoban-sheet" aria-labelledby={titleId} onClose={onClose}>
      <form method="dialog">
        <h2 id={titleId}>
          <bdi>{title}</bdi>
        </h2>
        <button type="submit" class="button quiet">
          {textSokoban.close}
        </button>
      </form>
      {children}
    </dialog>
  );
}
