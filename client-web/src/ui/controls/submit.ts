import type { TargetedSubmitEvent } from "preact";

/** For a form's `onSubmit`. What the form holds goes to `send`, and the browser sends nothing itself. */
export function submitted(send: (typed: FormData, form: HTMLFormElement) => void) {
  return (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    send(new FormData(event.currentTarget, event.submitter), event.currentTarget);
  };
}
