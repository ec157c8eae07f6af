import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text";
import type { IconName } from "../display/icon";
import { Button, SubmitButton } from "./button";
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
          <Button label={text.cancel} type="submit" />
          <SubmitButton label={question?.label} onClick={question?.onConfirm} />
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
      <Button icon={icon} label={label} onClick={press} />
      <ConfirmDialog question={asked} />
    </>
  );
}
