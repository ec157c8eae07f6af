import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import { createAccount, currentPlayer, logIn, logOut, refreshPlayer } from "../../net/player";
import { useStore } from "../../net/store";
import type { Player } from "../../protocol/common";
import { text } from "../../text";
import { Arch } from "../../ui/arch";
import { CopyButton } from "../../ui/copy-button";
import { Icon, type IconName } from "../../ui/icon";
import { paths, usePageTitle } from "../../ui/router";
import { Awaited, Notice } from "../../ui/states";
import { Tabs } from "../../ui/tabs";
import { Bests } from "../bests";
import { useAction } from "./action";
import { CredentialsForm } from "./form";
import "./account.css";

/** The cards replace one another with no change of address, so each takes the focus as a new page would. */
function Heading({ icon, title, lead }: { icon: IconName; title: string; lead: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="account-heading">
      <Arch>
        <Icon name={icon} />
      </Arch>
      <h1 ref={heading} tabIndex={-1}>
        <bdi>{title}</bdi>
      </h1>
      <p class="muted">{lead}</p>
    </div>
  );
}

interface EntranceProps {
  creating: boolean;
  guest: Player | null;
  onCreated(recoveryCode: string): void;
}

function Entrance({ creating, guest, onCreated }: EntranceProps) {
  const { account } = text;
  const tabs = [
    { name: account.newHere, href: paths.account, current: creating },
    { name: account.returning, href: paths.logIn, current: !creating },
  ];
  return (
    <>
      {creating ? (
        <Heading
          icon="person"
          title={account.create}
          lead={guest ? account.guestLead(guest.name) : account.createLead}
        />
      ) : (
        <Heading icon="key" title={account.logIn} lead={guest ? account.guestWarning : account.logInLead} />
      )}
      <Tabs label={account.heading} tabs={tabs} />
      <CredentialsForm
        key={creating}
        creating={creating}
        onSubmit={creating ? (credentials) => createAccount(credentials).then(onCreated) : logIn}
      />
    </>
  );
}

function RecoveryCode({ code, onSaved }: { code: string; onSaved(): void }) {
  return (
    <>
      <Heading icon="key" title={text.account.recovery} lead={text.account.recoveryLead} />
      <code class="recovery-code">{code}</code>
      <CopyButton label={text.account.copyCode} value={code} />
      <button type="button" class="button primary" onClick={onSaved}>
        {text.account.saved}
      </button>
    </>
  );
}

function Profile({ player }: { player: Player }) {
  const { busy, problem, run } = useAction();
  return (
    <>
      <Heading icon="person" title={player.name} lead={text.account.bests} />
      <Bests pick={({ me }) => me} describe={({ rank }) => text.account.rank(rank)} whenNone={text.account.noBest} />
      {problem && <Notice message={text.problems[problem]} />}
      <div class="button-row">
        <a class="button primary" href={paths.home}>
          {text.live.pickGame}
        </a>
        <a class="button" href={paths.player(player.id)}>
          {text.account.profile}
        </a>
        <button type="button" class="button" aria-busy={busy} onClick={() => run(logOut)}>
          {text.account.logOut}
        </button>
      </div>
    </>
  );
}

export function AccountPage({ form }: { form: "create" | "logIn" }) {
  const value = useStore(currentPlayer);
  const { problem } = useLoad(refreshPlayer, []);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  usePageTitle(text.account.heading);

  function card(player: Player | null) {
    if (recoveryCode) return <RecoveryCode code={recoveryCode} onSaved={() => setRecoveryCode(undefined)} />;
    if (player && !player.guest) return <Profile key={player.id} player={player} />;
    return <Entrance creating={form === "create"} guest={player} onCreated={setRecoveryCode} />;
  }

  return (
    <div class="page narrow">
      <div class="card stack">
        <Awaited loaded={{ value, problem }}>{card}</Awaited>
      </div>
    </div>
  );
}
