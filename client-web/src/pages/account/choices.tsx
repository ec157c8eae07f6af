import { useId, useState } from "preact/hooks";
import type { LoginChoices } from "../../net/player";
import type { Player } from "../../protocol/common";
import { text } from "../../text";
import { Checkbox } from "../../ui/controls/field";

interface ChoiceProps {
  label: string;
  hint: string;
  on: boolean;
  onChange(on: boolean): void;
}

function Choice({ label, hint, on, onChange }: ChoiceProps) {
  const hintId = useId();
  return (
    <div class="account-choice">
      <Checkbox label={label} checked={on} aria-describedby={hintId} onChange={onChange} />
      <p id={hintId} class="muted">
        {hint}
      </p>
    </div>
  );
}

export const useLoginChoices = () => useState<LoginChoices>({ bring_guest: true, remember: true });

interface Props {
  guest: Player | null;
  choices: LoginChoices;
  onChange(choices: LoginChoices): void;
}

/** What every form that gives a login asks, since the browser may be shared. */
export function Choices({ guest, choices, onChange }: Props) {
  const { account } = text;
  return (
    <>
      {guest && (
        <Choice
          label={account.bringGuest(guest.name)}
          hint={account.bringGuestHint}
          on={choices.bring_guest}
          onChange={(bring_guest) => onChange({ ...choices, bring_guest })}
        />
      )}
      <Choice
        label={account.remember}
        hint={account.rememberHint}
        on={choices.remember}
        onChange={(remember) => onChange({ ...choices, remember })}
      />
    </>
  );
}
