import { useState } from "preact/hooks";
import type { Tournament } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Notice } from "../../ui/display/states";
import { goTo } from "../../ui/navigation/router";
import { useIsAdmin } from "../admin/access";
import { tournamentApi } from "./api";
import { serverTime } from "./clock";
import { ChangeDialog } from "./form/change-dialog";
import { tournamentPaths } from "./paths";
import { tournamentText } from "./text";

const words = tournamentText.host;

/** It keeps its length. */
export function startNow({ id, starts_at, ends_at }: Tournament): Promise<unknown> {
  const start = serverTime();
  const end = start + Date.parse(ends_at) - Date.parse(starts_at);
  return tournamentApi.change(id, { starts_at: new Date(start).toISOString(), ends_at: new Date(end).toISOString() });
}

const cancel = (id: string) =>
  tournamentApi.cancel(id).then(() => goTo(tournamentPaths.list("mine"), { replace: true }));

/** An admin can remove any tournament, such as a past one with a rude name. */
export function AdminTools({ id }: { id: string }) {
  const { reason, run } = useAction();
  if (!useIsAdmin().value) return null;
  return (
    <>
      {reason && <Notice message={reason} />}
      <ConfirmButton
        icon="cross"
        label={words.delete}
        question={words.confirmDelete}
        onConfirm={() => run(() => cancel(id))}
      />
    </>
  );
}

export function HostTools({ tournament, onChange }: { tournament: Tournament; onChange(): void }) {
  const { id, code, phase } = tournament;
  const { busy, reason, run } = useAction();
  const [changing, setChanging] = useState(false);
  const start = () => run(() => startNow(tournament).then(onChange));
  const end = () => run(() => tournamentApi.end(id).then(onChange));
  const show = () => run(() => tournamentApi.change(id, { assignment: false }).then(onChange));
  return (
    <section class="card stack tournament-host" aria-label={words.heading}>
      <div class="button-row">
        <LinkButton primary icon="tv" label={words.screen} href={tournamentPaths.screen(id, code)} />
        <LinkButton primary icon="list" label={words.sheet} href={tournamentPaths.sheet(id)} />
      </div>
      {phase !== "over" && (
        <div class="button-row">
          {phase === "upcoming" ? (
            <Button icon="play" label={words.startNow} aria-busy={busy} onClick={start} />
          ) : (
            <ConfirmButton icon="stop" label={words.end} question={words.confirmEnd} onConfirm={end} />
          )}
          <Button label={words.change} onClick={() => setChanging(true)} />
          <ConfirmButton
            icon="cross"
            label={words.cancel}
            question={words.confirmCancel}
            onConfirm={() => run(() => cancel(id))}
          />
        </div>
      )}
      {phase === "over" && tournament.assignment && (
        <ConfirmButton icon="eye" label={words.showStandings} question={words.confirmShow} onConfirm={show} />
      )}
      {reason && <Notice message={reason} />}
      {changing && <ChangeDialog tournament={tournament} onChange={onChange} onClose={() => setChanging(false)} />}
    </section>
  );
}
