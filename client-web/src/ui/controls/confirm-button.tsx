import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text";
import { Icon, type IconName } from "../display/icon";
import "./confirm-button.css";

export interface Question {
  text: string;
  /** Of the button that says yes. */
  label: string;
  onConfirm(): void;
}

/** Opens whenever it is given a new question. */
export function ConfirmDialog({ question }: { question?: Question }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  useLayoutEffect(() => {
    if (question && !dialog.current?.open) dialog.current?.showModal();
  }, [question]);
  return (
    <dialog ref={dialog} class="card confirm" aria-labelledby={questionId}>
      <form method="dialog" class="stack">
        <p id={questionId}>{question?.text}</p>
        <div class="button-row">
          <button type="submit" class="button">
            {text.cancel}
          </button>
          <button type="submit" class="button primary" onClick={question?.onConfirm}>
            {question?.label}
          </button>
        </div>
      </form>
    </dialog>
  );
}

interface Props {
  icon: IconName;
  label: string;
  /** Asked first. Without one the button acts at once. */
  question?: string;
  onConfirm(): void;
}

export function ConfirmButton({ icon, label, question, onConfirm }: Props) {
  const [asked, ask] = useState<Question>();
  const press = () => (question ? ask({ text: question, label, onConfirm }) : onConfirm());
  return (
    <>
      <button type="button" class="button" onClick={press}>
        <Icon name={icon} />
        {label}
      </button>
      <ConfirmDialog question={asked} />
    </>
  );
}
