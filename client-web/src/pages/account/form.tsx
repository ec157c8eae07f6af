import type { InputHTMLAttributes, TargetedSubmitEvent } from "preact";
import { useId } from "preact/hooks";
import type { Credentials } from "../../protocol/http";
import { text } from "../../text";
import { Notice } from "../../ui/states";
import { useAction } from "./action";

function Field({ label, hint, ...input }: { label: string; hint?: string } & InputHTMLAttributes<HTMLInputElement>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} class="input" required aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && (
        <p id={`${id}-hint`} class="muted">
          {hint}
        </p>
      )}
    </div>
  );
}

interface Props {
  creating: boolean;
  onSubmit(credentials: Credentials): Promise<unknown>;
}

export function CredentialsForm({ creating, onSubmit }: Props) {
  const { busy, problem, run } = useAction();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    run(() => onSubmit({ name: String(fields.get("name")).trim(), password: String(fields.get("password")) }));
  }

  return (
    <form class="stack" method="post" onSubmit={submit}>
      <Field
        label={text.account.name}
        hint={creating ? text.account.nameHint : undefined}
        name="name"
        autocomplete="username"
        autocapitalize="none"
        spellcheck={false}
        aria-invalid={problem === "bad_name" || problem === "name_taken"}
      />
      <Field
        label={text.account.password}
        hint={creating ? text.account.passwordHint : undefined}
        name="password"
        type="password"
        autocomplete={creating ? "new-password" : "current-password"}
        aria-invalid={problem === "bad_password"}
      />
      {problem && <Notice message={text.problems[problem]} />}
      <button type="submit" class="button primary" aria-busy={busy}>
        {creating ? text.account.create : text.account.logIn}
      </button>
    </form>
  );
}
