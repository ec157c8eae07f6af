import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import { createAccount, currentPlayer, logIn, logOut, recover, refreshPlayer } from "../../net/player";
import { useStore } from "../../net/store";
import type { Player } from "../../protocol/common";
import { text } from "../../text";
import { useAction } from "../../ui/action";
import { Arch } from "../../ui/arch";
import { CopyButton } from "../../ui/copy-button";
import { Icon, type IconName } from "../../ui/icon";
import { paths, usePageTitle } from "../../ui/router";
import { Awaited, Notice, PendingPage } from "../../ui/states";
import { Tabs } from "../../ui/tabs";
import { Bests } from "../bests";
import { Form, fields } from "./form";
import { Settings } from "./settings";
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
  guest: Player | null;
  onCode(recoveryCode: string): void;
}

function Ways({ current }: { current: string }) {
  const tabs = [
    { name: text.account.newHere, href: paths.account },
    { name: text.account.returning, href: paths.logIn },
  ];
  return <Tabs label={text.account.heading} tabs={tabs.map((tab) => ({ ...tab, current: tab.href === current }))} />;
}

function Create({ guest, onCode }: EntranceProps) {
  const { account } = text;
  return (
    <>
      <Heading icon="person" title={account.create} lead={guest ? account.guestLead(guest.name) : account.createLead} />
      <Ways current={paths.account} />
      <Form
        fields={[fields.newName, { ...fields.newPassword, label: account.password }]}
        label={account.create}
        onSubmit={(name, password) => createAccount({ name: name.trim(), password }).then(onCode)}
      />
    </>
  );
}

function Recover({ onCode, onBack }: { onCode(recoveryCode: string): void; onBack(): void }) {
  const { account } = text;
  return (
    <>
      <Heading icon="key" title={account.recover} lead={account.recoverLead} />
      <Form
        fields={[fields.name, fields.code, fields.newPassword]}
        label={account.setPassword}
        whenWrong={account.wrongCode}
        onSubmit={(name, recovery_code, new_password) =>
          recover({ name: name.trim(), recovery_code, new_password }).then(onCode)
        }
      />
      <button type="button" class="button quiet" onClick={onBack}>
        {account.backToLogIn}
      </button>
    </>
  );
}

function LogIn({ guest, onCode }: EntranceProps) {
  const { account } = text;
  const [recovering, setRecovering] = useState(false);
  if (recovering) return <Recover onCode={onCode} onBack={() => setRecovering(false)} />;
  return (
    <>
      <Heading icon="key" title={account.logIn} lead={guest ? account.guestJoins : account.logInLead} />
      <Ways current={paths.logIn} />
      <Form
        fields={[fields.name, fields.password]}
        label={account.logIn}
        onSubmit={(name, password) => logIn({ name: name.trim(), password })}
      />
      <button type="button" class="button quiet" onClick={() => setRecovering(true)}>
        {account.forgot}
      </button>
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

function LoggedIn({ player }: { player: Player }) {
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
      <Settings player={player} />
    </>
  );
}

export function AccountPage({ form }: { form: "create" | "logIn" }) {
  const value = useStore(currentPlayer);
  const { problem } = useLoad(refreshPlayer, []);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  usePageTitle(value && !value.guest ? text.account.heading : text.account[form]);
  if (value === undefined) return <PendingPage problem={problem} />;

  function card(player: Player | null) {
    if (recoveryCode) return <RecoveryCode code={recoveryCode} onSaved={() => setRecoveryCode(undefined)} />;
    if (player && !player.guest) return <LoggedIn key={player.id} player={player} />;
    const Entrance = form === "create" ? Create : LogIn;
    return <Entrance guest={player} onCode={setRecoveryCode} />;
  }

  return (
    <div class="page narrow">
      <div class="card stack">
        <Awaited loaded={{ value, problem }}>{card}</Awaited>
      </div>
    </div>
  );
}
