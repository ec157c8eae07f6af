import { useState } from "preact/hooks";
import { request } from "../../net/api";
import { currentPlayer, ensurePlayer } from "../../net/player";
import type { Player } from "../../protocol/common";
import type { FramesBody, NewReport } from "../../protocol/http";
import { useStore } from "../../state/store";
import { isNamedGuest } from "../../text/names";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton, SubmitButton } from "../../ui/controls/button";
import { Dialog } from "../../ui/controls/dialog";
import { submitted } from "../../ui/controls/submit";
import { Notice } from "../../ui/display/states";
import { adminPath, useIsAdmin } from "../admin/access";
import { reportsText as words } from "./text";
import "./reports.css";

/** Something that can be reported. */
interface Reportable extends NewReport {
  label: string;
  /** Where an admin can act on it at once. */
  manage?: string;
}

/** Those names that their players chose. */
export const namesToReport = (players: Player[]): Reportable[] =>
  players
    .filter((player) => (player.guest ? isNamedGuest(player) : !player.house && !player.deleted && !player.unlisted))
    .map(({ id, name }) => ({ kind: "name", subject: id, label: words.name(name), manage: adminPath("players", id) }));

/** Its result, if that counts, and its players' names. */
export function matchToReport(match: string, { ranked, seats }: Pick<FramesBody, "ranked" | "seats">): Reportable[] {
  const names = namesToReport(seats.map(({ player }) => player));
  if (!ranked) return names;
  return [{ kind: "result", subject: match, label: words.result, manage: adminPath("results", match) }, ...names];
}

const takeFocus = (button: HTMLButtonElement | null) => button?.focus();

function ReportForm({ things, onSent }: { things: Reportable[]; onSent(): void }) {
  const [chosen, choose] = useState(things.length === 1 ? things[0] : undefined);
  const { busy, reason, run } = useAction();
  const isAdmin = useIsAdmin().value;

  async function send(): Promise<void> {
    await ensurePlayer();
    await request("POST", "/reports", { kind: chosen?.kind, subject: chosen?.subject });
    onSent();
  }

  return (
    <form class="stack" onSubmit={submitted(() => run(send))}>
      <p>{words.lead}</p>
      <fieldset class="report-choices">
        <legend class="visually-hidden">{words.choose}</legend>
        {things.map((thing) => (
          <label key={thing.subject}>
            <input
              type="radio"
              name="thing"
              required
              checked={thing.subject === chosen?.subject}
              onChange={() => choose(thing)}
            />
            {thing.label}
          </label>
        ))}
      </fieldset>
      {reason && <Notice message={reason} />}
      <div class="button-row">
        {isAdmin && chosen?.manage && <LinkButton label={words.manage} href={chosen.manage} />}
        <SubmitButton label={words.send} aria-busy={busy} />
      </div>
    </form>
  );
}

/** It leaves out the player's own name, and is not shown if nothing is left. */
export function ReportButton({ things }: { things: Reportable[] }) {
  const me = useStore(currentPlayer);
  const [step, setStep] = useState<"asking" | "sent">();
  const others = things.filter(({ subject }) => subject !== me?.id);
  if (others.length === 0) return null;
  return (
    <>
      <Button quiet icon="flag" onClick={() => setStep("asking")}>
        <span>{words.report}</span>
      </Button>
      {step && (
        <Dialog title={words.report} onClose={() => setStep(undefined)}>
          <p class="report-news" role="status">
            {step === "sent" && words.sent}
          </p>
          {step === "asking" ? (
            <ReportForm things={others} onSent={() => setStep("sent")} />
          ) : (
            <button key="close" type="button" class="button primary" ref={takeFocus} onClick={() => setStep(undefined)}>
              {words.done}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
