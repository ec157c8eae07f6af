import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rename } from "../../net/player";
import type { Player } from "../../protocol/common";
import { isNamedGuest } from "../../text/names";
import { useAction } from "../../ui/controls/action";
import { SubmitButton } from "../../ui/controls/button";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { Notice } from "../../ui/display/states";
import { guestNameText as words } from "./text";

interface Props {
  guest: Player;
  /** Of the button that sends it. */
  label: string;
  onNamed(): void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function GuestNameForm({ guest, label, onNamed, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const { busy, reason, run } = useAction();
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), [reason]);

  const submit = submitted((typed) => run(() => rename(String(typed.get("nickname"))).then(onNamed)));

  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <Field
        label={words.name}
        hint={words.hint}
        name="nickname"
        required
        autocomplete="nickname"
        spellcheck={false}
        defaultValue={isNamedGuest(guest) ? guest.name : ""}
        aria-invalid={reason !== undefined}
      />
      {reason && <Notice message={reason} />}
      <div class="button-row">
        <SubmitButton label={label} aria-busy={busy} />
        {children}
      </div>
    </form>
  );
}
