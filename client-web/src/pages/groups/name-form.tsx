import type { TargetedSubmitEvent } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../../ui/controls/action";
import { Notice } from "../../ui/display/states";
import { groupsText } from "./text";

interface Props {
  name?: string;
  /** Of the button that sends it. */
  label: string;
  onSubmit(name: string): Promise<unknown>;
}

export function GroupNameForm({ name, label, onSubmit }: Props) {
  const { busy, problem, reason, run } = useAction();
  const id = useId();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("name"));
    run(() => onSubmit(typed));
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="field">
        <label for={id}>{groupsText.name}</label>
        <input
          id={id}
          class="input"
          name="name"
          required
          autocomplete="off"
          defaultValue={name}
          aria-invalid={problem === "bad_name"}
        />
      </div>
      {reason && <Notice message={reason} />}
      <button type="submit" class="button primary" aria-busy={busy}>
        {label}
      </button>
    </form>
  );
}
