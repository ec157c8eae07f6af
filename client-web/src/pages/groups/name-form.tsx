import { useAction } from "../../ui/controls/action";
import { SubmitButton } from "../../ui/controls/button";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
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

  const submit = submitted((typed) => run(() => onSubmit(String(typed.get("name")))));

  return (
    <form class="stack" onSubmit={submit}>
      <Field
        label={groupsText.name}
        name="name"
        required
        autocomplete="off"
        defaultValue={name}
        aria-invalid={problem === "bad_name"}
      />
      {reason && <Notice message={reason} />}
      <SubmitButton label={label} aria-busy={busy} />
    </form>
  );
}
