import { useId, useRef } from "preact/hooks";
import { text } from "../text";
import { Icon, type IconName } from "./icon";
import "./confirm-button.css";

interface Props {
  icon: IconName;
  label: string;
  /** Asked first. Without one the button acts at once. */
  question?: string;
  onConfirm(): void;
}

export function ConfirmButton({ icon, label, question, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  return (
    <>
      <button type="button" class="button" onClick={() => (question ? dialog.current?.showModal() : onConfirm())}>
        <Icon name={icon} />
        {label}
      </button>
      <dialog ref={dialog} class="card confirm" aria-labelledby={questionId}>
        <form method="dialog" class="stack">
          <p id={questionId}>{question}</p>
          <div class="button-row">
            <button type="submit" class="button">
              {text.cancel}
            </button>
            <button type="submit" class="button primary" onClick={onConfirm}>
              {label}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
