import type { ComponentChildren, InputHTMLAttributes } from "preact";
import type { Problem } from "../../net/api";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { SubmitButton } from "../../ui/controls/button";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { Notice } from "../../ui/display/states";

interface FieldSpec extends Omit<InputHTMLAttributes<HTMLInputElement>, "onChange"> {
  name: string;
  label: string;
  hint?: string;
  /** The problems that are this field's fault. */
  faults?: Problem[];
}

const { account } = text;
const verbatim = { autocapitalize: "none", spellcheck: false } as const;
const name: FieldSpec = { name: "name", label: account.name, autocomplete: "username", ...verbatim };
const password: FieldSpec = {
  name: "password",
  label: account.password,
  type: "password",
  autocomplete: "current-password",
};

export const fields = {
  name,
  password,
  newName: { ...name, hint: account.nameHint, faults: ["bad_name", "name_taken"] },
  newPassword: {
    name: "new_password",
    label: account.newPassword,
    hint: account.passwordHint,
    type: "password",
    autocomplete: "new-password",
    faults: ["bad_password"],
  },
  invite: { name: "invite", label: account.invite, autocomplete: "off", faults: ["not_invited"], ...verbatim },
  code: { name: "code", label: account.code, autocomplete: "off", ...verbatim },
} satisfies Record<string, FieldSpec>;

interface Props {
  fields: FieldSpec[];
  /** Of the button that sends it. */
  label: string;
  /** What to say of a wrong secret, if it is not a name's password. */
  whenWrong?: string;
  /** Is given what was typed, in the order of the fields. */
  onSubmit(...typed: string[]): Promise<unknown>;
  /** Shown after the fields. */
  children?: ComponentChildren;
}

export function Form({ fields, label, whenWrong, onSubmit, children }: Props) {
  const { busy, problem, reason, run } = useAction();
  const ownWords: { [Code in Problem]?: string } = {
    wrong_login: whenWrong,
    bad_name: reason,
    not_invited: reason,
    in_care: reason,
    last_owner: reason,
    too_many_uploads: reason,
  };

  const submit = submitted((typed) => run(() => onSubmit(...fields.map((field) => String(typed.get(field.name))))));

  return (
    <form class="stack" method="post" onSubmit={submit}>
      {fields.map(({ faults, ...field }) => (
        <Field key={field.name} required aria-invalid={faults?.some((fault) => fault === problem)} {...field} />
      ))}
      {children}
      {problem && <Notice message={ownWords[problem] ?? text.problems[problem]} />}
      <SubmitButton label={label} aria-busy={busy} />
    </form>
  );
}
