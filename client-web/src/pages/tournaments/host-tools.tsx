import { useState } from "preact/hooks";
import type { Tournament } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Icon } from "../../ui/display/icon";
import { Notice } from "../../ui/display/states";
import { goTo } from "../../ui/navigation/router";
import { useIsAdmin } from "../admin/access";
import { cupApi } from "./api";
import { serverTime } from "./clock";
import { ChangeDialog } from "./form/change-dialog";
import { cupPaths } from "./paths";
import { cupText } from "./text";

const words = cupText.host;

/** It keeps its length. */
export function startNow({ id, starts_at, ends_at }: Tournament): Promise<unknown> {
  const start = serverTime();
  const end = start + Date.parse(ends_at) - Date.parse(starts_at);
  return cupApi.change(id, { starts_at: new Date(start).toISOString(), ends_at: new Date(end).toISOString() });
}

const cancel = (id: string) => cupApi.cancel(id).then(() => goTo(cupPaths.list("mine"), { replace: true }));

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
  const end = () => run(() => cupApi.end(id).then(onChange));
  const show = () => run(() => cupApi.change(id, { assignment: false }).then(onChange));
  return (
    <section class="card stack cup-host" aria-label={words.heading}>
      <div class="button-row">
        <a class="button primary" href={cupPaths.screen(id, code)}>
          <Icon name="tv" />
          {words.screen}
        </a>
        <a class="button primary" href={cupPaths.sheet(id)}>
          <Icon name="list" />
          {words.sheet}
        </a>
      </div>
      {phase !== "over" && (
        <div class="button-row">
          {phase === "upcoming" ? (
            <button type="button" class="button" aria-busy={busy} onClick={start}>
              <Icon name="play" />
              {words.startNow}
            </button>
          ) : (
            <ConfirmButton icon="stop" label={words.end} question={words.confirmEnd} onConfirm={end} />
          )}
          <button type="button" class="button" onClick={() => setChanging(true)}>
            {words.change}
          </button>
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
