import { useState } from "preact/hooks";
import { useSharedAddress } from "../../net/address";
import { useLoad } from "../../net/load";
import { currentPlayer, refreshPlayer } from "../../net/player";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { ConfirmDialog, type Question } from "../../ui/controls/confirm-button";
import { CopyButton } from "../../ui/controls/copy-button";
import { Dialog } from "../../ui/controls/dialog";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { OnlyHere } from "../../ui/display/only-here";
import { PlayerName } from "../../ui/display/player-name";
import { QrCode } from "../../ui/display/qr-code";
import { Awaited, Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { paths } from "../../ui/navigation/router";
import { adminPath } from "./access";
import { adminApi, type ManagedPlayer, type PlayerAct } from "./api";
import { Acts } from "./log";
import { PlayerResults } from "./player-results";
import { adminText } from "./text";

const words = adminText.players;

export function Tags({ player: { admin, banned, name_locked } }: { player: ManagedPlayer }) {
  return (
    <>
      {admin && <span class="tag">{words.tags.admin}</span>}
      {banned && <span class="tag">{words.tags.banned}</span>}
      {name_locked && <span class="tag">{words.tags.locked}</span>}
    </>
  );
}

function LinkDialog({ name, path, onClose }: { name: string; path: string; onClose(): void }) {
  const shared = useSharedAddress();
  const link = shared && shared.origin + path;
  return (
    <Dialog title={words.loginLink} kind="admin-link" onClose={onClose}>
      <p>{words.linkLead(name)}</p>
      <QrCode address={link} />
      <code>{link}</code>
      {shared?.onlyHere && <OnlyHere />}
      {link && <CopyButton label={words.copyLink} value={link} />}
    </Dialog>
  );
}

function RenameForm({ name, onRename }: { name: string; onRename(name: string): void }) {
  return (
    <form class="admin-search" onSubmit={submitted((typed) => onRename(String(typed.get("name"))))}>
      <Field label={words.newName} name="name" required autocomplete="off" defaultValue={name} />
      <Button label={words.rename} type="submit" />
    </form>
  );
}

interface Offer {
  act: PlayerAct;
  label: string;
  question?: string;
}

function offersFor({ id, name, guest, bot, admin, banned, banned_with_owner, name_locked }: ManagedPlayer): Offer[] {
  const offers: Offer[] = [];
  if (name_locked) offers.push({ act: "unlock-name", label: words.unlock });
  if (admin) offers.push({ act: "demote", label: words.demote, question: words.confirmDemote(name) });
  else if (!guest && !bot && !banned) {
    offers.push({ act: "promote", label: words.promote, question: words.confirmPromote(name) });
  }
  if (banned && !banned_with_owner) offers.push({ act: "unban", label: words.unban });
  else if (id !== currentPlayer.value?.id)
    offers.push({ act: "ban", label: words.ban, question: words.confirmBan(name) });
  return offers;
}

function Manage({ first }: { first: ManagedPlayer }) {
  const [{ player, changes }, setState] = useState({ player: first, changes: 0 });
  const [question, ask] = useState<Question>();
  const [linkPath, showLink] = useState<string>();
  const { busy, reason, run } = useAction();
  const { id, name } = player;

  const change = (send: () => Promise<{ player: ManagedPlayer }>) =>
    run(async () => {
      setState({ ...(await send()), changes: changes + 1 });
      if (id === currentPlayer.value?.id) await refreshPlayer();
    });

  function press({ act, label, question }: Offer): void {
    const onConfirm = () => change(() => adminApi.act(id, act));
    if (question) ask({ text: question, label, onConfirm });
    else onConfirm();
  }

  const giveLink = () =>
    change(async () => {
      showLink((await adminApi.loginLink(id)).path);
      return { player };
    });

  return (
    <>
      <section class="card stack" aria-label={name} aria-busy={busy}>
        <div>
          <h2>
            <PlayerName player={player} picture />
          </h2>
          <p class="admin-names muted">
            <Tags player={player} />
            {words.since(player.created_at)}
            {!player.banned && <a href={paths.player(id)}>{words.profile}</a>}
            {player.owner && <a href={adminPath("players", player.owner)}>{words.owner}</a>}
          </p>
        </div>
        {player.banned_with_owner && <p>{words.bannedWithOwner}</p>}
        <RenameForm name={name} onRename={(typed) => change(() => adminApi.rename(id, typed))} />
        <div class="button-row">
          {!player.bot && !player.banned && <Button label={words.loginLink} onClick={giveLink} />}
          {offersFor(player).map((offer) => (
            <Button key={offer.act} label={offer.label} onClick={() => press(offer)} />
          ))}
        </div>
        {reason && <Notice message={reason} />}
        <p class="visually-hidden" role="status">
          {changes > 0 && !busy && !reason && words.done}
        </p>
      </section>
      <ConfirmDialog question={question} />
      {linkPath && <LinkDialog name={name} path={linkPath} onClose={() => showLink(undefined)} />}
      {!player.banned && <PlayerResults player={id} />}
      <TitledCard title={words.history}>
        <Acts key={changes} player={id} />
      </TitledCard>
    </>
  );
}

export function ManagePlayer({ id }: { id: string }) {
  return <Awaited loaded={useLoad(() => adminApi.player(id), [])}>{({ player }) => <Manage first={player} />}</Awaited>;
}
