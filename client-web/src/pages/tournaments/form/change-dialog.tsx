import { useState } from "preact/hooks";
import type { Tournament } from "../../../protocol/http";
import { text } from "../../../text";
import { useAction } from "../../../ui/controls/action";
import { SubmitButton } from "../../../ui/controls/button";
import { Dialog } from "../../../ui/controls/dialog";
import { Checkbox, Field } from "../../../ui/controls/field";
import { submitted } from "../../../ui/controls/submit";
import { Notice } from "../../../ui/display/states";
import { tournamentApi } from "../api";
import { tournamentText } from "../text";
import { localTime, longestName } from "./fields";

const words = tournamentText.form;

/** A field has no seconds, so a time that was not touched is not sent. */
const timeOf = (typed?: string) => typed && new Date(typed).toISOString();

interface Props {
  tournament: Tournament;
  onChange(): void;
  onClose(): void;
}

export function ChangeDialog({ tournament, onChange, onClose }: Props) {
  const [name, setName] = useState(tournament.name);
  const [startsAt, setStartsAt] = useState<string>();
  const [endsAt, setEndsAt] = useState<string>();
  const [weekly, setWeekly] = useState(tournament.weekly);
  const [assignment, setAssignment] = useState(tournament.assignment);
  const { busy, reason, run } = useAction();

  async function save(): Promise<void> {
    await tournamentApi.change(tournament.id, {
      name,
      starts_at: timeOf(startsAt),
      ends_at: timeOf(endsAt),
      weekly,
      assignment,
    });
    onChange();
    onClose();
  }

  return (
    <Dialog title={tournamentText.host.change} onClose={onClose}>
      <form class="stack" onSubmit={submitted(() => run(save))}>
        <Field label={words.name} required maxLength={longestName} value={name} onChange={setName} />
        {tournament.phase === "upcoming" && (
          <Field
            label={words.startsAt}
            type="datetime-local"
            required
            value={startsAt ?? localTime(Date.parse(tournament.starts_at))}
            onChange={setStartsAt}
          />
        )}
        <Field
          label={words.endsAt}
          type="datetime-local"
          required
          value={endsAt ?? localTime(Date.parse(tournament.ends_at))}
          onChange={setEndsAt}
        />
        {tournament.group && tournament.format === "best" && (
          <Checkbox
            label={words.assignment}
            hint={words.assignmentHint}
            checked={assignment}
            onChange={setAssignment}
          />
        )}
        <Checkbox label={words.weekly} checked={weekly} onChange={setWeekly} />
        {reason && <Notice message={reason} />}
        <SubmitButton label={text.account.save} aria-busy={busy} />
      </form>
    </Dialog>
  );
}
