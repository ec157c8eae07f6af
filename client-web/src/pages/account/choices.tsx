import { useId } from "preact/hooks";
import type { LoginChoices } from "../../net/player";
import type { Player } from "../../protocol/common";
import { text } from "../../text";
import "../../ui/styles/setting.css";

function Choice({
  label,
  hint,
  on,
  onChange,
}: {
  label: string;
  hint: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  const hintId = useId();
  return (
    <div class="account-choice">
      <label class="setting">
        <input
          type="checkbox"
          checked={on}
          aria-describedby={hintId}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        {label}
      </label>
      <p id={hintId} class="muted">
        {hint}
      </p>
    </div>
  );
}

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
