import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findGame } from "../../games/registry";
import { api } from "../../net/api";
import { whenPlayerLeaves } from "../../net/current-player";
import { useLoad } from "../../net/load";
import {
  createAccount,
  currentPlayer,
  type LoginChoices,
  logIn,
  logOut,
  recover,
  refreshPlayer,
} from "../../net/player";
import type { Player } from "../../protocol/common";
import { site } from "../../state/site";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { isNamedGuest } from "../../text/names";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { CopyButton } from "../../ui/controls/copy-button";
import { Tabs } from "../../ui/controls/tabs";
import { Arch } from "../../ui/display/arch";
import { Icon, type IconName } from "../../ui/display/icon";
import { Awaited, Notice, PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { useIsAdmin } from "../admin/access";
import { LookButton } from "../look/button";
import { BestRow } from "../profile/match-row";
import { SignOnButton } from "../sign-on/button";
import { Choices } from "./choices";
import { Form, fields } from "./form";
import { goBack, keepingWayBack, wayBack } from "./way-back";
import "./account.css";

/** The cards replace one another with no change of address, so each takes the focus as a new page would. */
export function Heading({ icon, title, lead }: { icon: IconName; title: string; lead: string }) {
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

interface FormProps {
  guest: Player | null;
  choices: LoginChoices;
  /** The controls for `choices`. */
  children: ComponentChildren;
  onCode(recoveryCode: string): void;
}

function Ways({ current }: { current: string }) {
  const tabs = [
    { name: text.account.newHere, path: paths.account },
    { name: text.account.returning, path: paths.logIn },
  ].map(({ name, path }) => ({ name, href: keepingWayBack(path), current: path === current }));
  return <Tabs label={text.account.heading} tabs={tabs} />;
}

/** The choices hold for the provider and the password alike, so they come before both. */
function WithProvider({ choices, children }: FormProps) {
  if (!site.provider) return null;
  return (
    <>
      {children}
      <SignOnButton label={text.account.logInWith(site.provider)} wish={{ ...choices, next: wayBack() }} />
    </>
  );
}

function OnlyProvider(props: FormProps) {
  return (
    <>
      <Heading icon="key" title={text.account.logIn} lead={text.account.createLead} />
      <WithProvider {...props} />
    </>
  );
}

function Create(props: FormProps) {
  const { guest, choices, children, onCode } = props;
  const { account } = text;
  const isNew = !guest || !choices.bring_guest;
  return (
    <>
      <Heading icon="person" title={account.create} lead={guest ? account.guestLead(guest.name) : account.createLead} />
      <WithProvider {...props} />
      <Ways current={paths.account} />
      <Form
        fields={[
          { ...fields.newName, defaultValue: guest && isNamedGuest(guest) ? guest.name : undefined },
          { ...fields.newPassword, label: account.password },
          ...(site.access && isNew ? [fields.invite] : []),
        ]}
        label={account.create}
        onSubmit={(name, password, invite) =>
          createAccount({ name: name.trim(), password, invite, ...choices }).then(onCode)
        }
      >
        {!site.provider && children}
      </Form>
    </>
  );
}

export const RelinkHint = () => (site.provider ? <p class="muted">{text.account.relink(site.provider)}</p> : null);

function Recover({ choices, children, onCode, onBack }: FormProps & { onBack(): void }) {
  const { account } = text;
  return (
    <>
      <Heading icon="key" title={account.recover} lead={account.recoverLead} />
      <Form
        fields={[fields.name, fields.code, fields.newPassword]}
        label={account.setPassword}
        whenWrong={account.wrongCode}
        onSubmit={(name, recovery_code, new_password) =>
          recover({ name: name.trim(), recovery_code, new_password, ...choices }).then(onCode)
        }
      >
        <RelinkHint />
        {children}
      </Form>
      <Button quiet label={account.backToLogIn} onClick={onBack} />
    </>
  );
}

function LogIn(props: FormProps) {
  const { account } = text;
  const [recovering, setRecovering] = useState(false);
  if (recovering) return <Recover {...props} onBack={() => setRecovering(false)} />;
  return (
    <>
      <Heading icon="key" title={account.logIn} lead={account.logInLead} />
      <WithProvider {...props} />
      <Ways current={paths.logIn} />
      <Form
        fields={[fields.name, fields.password]}
        label={account.logIn}
        onSubmit={(name, password) => logIn({ name: name.trim(), password, ...props.choices }).then(goBack)}
      >
        {!site.provider && props.children}
      </Form>
      <Button quiet label={account.forgot} onClick={() => setRecovering(true)} />
    </>
  );
}

type FormName = "create" | "logIn";

/** The choices stay as they are from one form to another. */
function LoginForms({ form, guest, onCode }: { form: FormName } & Pick<FormProps, "guest" | "onCode">) {
  const [choices, setChoices] = useState<LoginChoices>({ bring_guest: true, remember: true });
  const Chosen = site.passwords === "off" ? OnlyProvider : { create: Create, logIn: LogIn }[form];
  return (
    <Chosen guest={guest} choices={choices} onCode={onCode}>
      <Choices guest={guest} choices={choices} onChange={setChoices} />
    </Chosen>
  );
}

export function RecoveryCode({ code, onSaved }: { code: string; onSaved(): void }) {
  return (
    <>
      <Heading icon="key" title={text.account.recovery} lead={text.account.recoveryLead} />
      <code class="recovery-code">{code}</code>
      <CopyButton label={text.account.copyCode} value={code} />
      <Button primary label={text.account.saved} onClick={onSaved} />
    </>
  );
}

function OwnBests({ player }: { player: Player }) {
  return (
    <Awaited loaded={useLoad(() => api.profile(player.id), [])}>
      {({ bests }) =>
        bests.length === 0 ? (
          <p class="muted">{text.account.noBests}</p>
        ) : (
          <ul class="game-rows">
            {bests.map((best) => {
              const game = findGame(best.game);
              return game && <BestRow key={best.match} game={game} best={best} />;
            })}
          </ul>
        )
      }
    </Awaited>
  );
}

type LoadSettings = () => Promise<typeof import("./settings")>;

function LoggedIn({
  player,
  loadSettings,
  onCode,
}: { player: Player; loadSettings: LoadSettings } & Pick<FormProps, "onCode">) {
  const { busy, problem, run } = useAction();
  const settings = useLoad(loadSettings, []);
  const isAdmin = useIsAdmin().value;
  return (
    <>
      <Heading icon="person" title={player.name} lead={text.account.bests} />
      {isAdmin && <LinkButton label={text.account.admin} href="/admin" />}
      <OwnBests player={player} />
      {problem && <Notice message={text.problems[problem]} />}
      <div class="button-row">
        <LinkButton primary label={text.live.pickGame} href={paths.home} />
        <LinkButton label={text.account.profile} href={paths.player(player.id)} />
        <Button label={text.account.logOut} aria-busy={busy} onClick={() => run(logOut)} />
      </div>
      <Awaited loaded={settings}>{({ Settings }) => <Settings player={player} onCode={onCode} />}</Awaited>
    </>
  );
}

export function AccountPage({ form, loadSettings }: { form: FormName; loadSettings: LoadSettings }) {
  const value = useStore(currentPlayer);
  const { problem } = useLoad(refreshPlayer, []);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  useLayoutEffect(() => whenPlayerLeaves(() => setRecoveryCode(undefined)), []);
  usePageTitle(value && !value.guest ? text.account.heading : text.account[form]);
  if (value === undefined) return <PendingPage problem={problem} />;

  function onSaved(): void {
    setRecoveryCode(undefined);
    goBack();
  }

  function card(player: Player | null) {
    if (recoveryCode) return <RecoveryCode code={recoveryCode} onSaved={onSaved} />;
    if (player && !player.guest)
      return <LoggedIn key={player.id} player={player} loadSettings={loadSettings} onCode={setRecoveryCode} />;
    return <LoginForms form={form} guest={player} onCode={setRecoveryCode} />;
  }

  return (
    <div class="page narrow">
      <div class="card stack">
        <Awaited loaded={{ value, problem }}>{card}</Awaited>
      </div>
      {value && !recoveryCode && <LookButton />}
    </div>
  );
}
