import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { rename } from "../../net/player";
import type { Player } from "../../protocol/common";
import { isNamedGuest } from "../../text/names";
import { useAction } from "../../ui/controls/action";
import { SubmitButton } from "../../ui/controls/button";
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
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const { busy, reason, run } = useAction();
  useLayoutEffect(() => input.current?.focus(), [reason]);

  const submit = submitted(() => run(() => rename(input.current?.value ?? "").then(onNamed)));

  return (
    <form class="stack" onSubmit={submit}>
      <div class="field">
        <label for={id}>{words.name}</label>
        <input
          ref={input}
          id={id}
          class="input"
          required
          autocomplete="nickname"
          spellcheck={false}
          defaultValue={isNamedGuest(guest) ? guest.name : ""}
          aria-describedby={`${id}-hint`}
          aria-invalid={reason !== undefined}
        />
        <p id={`${id}-hint`} class="muted">
          {words.hint}
        </p>
      </div>
      {reason && <Notice message={reason} />}
      <div class="button-row">
        <SubmitButton label={label} aria-busy={busy} />
        {children}
      </div>
    </form>
  );
}
