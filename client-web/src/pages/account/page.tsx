import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import { whenPlayerLeaves } from "../../net/current-player";
import { useLoad } from "../../net/load";
import { currentPlayer, logOut, refreshPlayer } from "../../net/player";
import type { Player } from "../../protocol/common";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { Awaited, Notice, PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { useIsAdmin } from "../admin/access";
import { GameRows } from "../game-rows";
import { LookButton } from "../look/button";
import { BestRow } from "../profile/match-row";
import { Heading } from "./heading";
import { type FormName, LoginForms } from "./login-forms";
import { RecoveryCode } from "./recovery-code";
import { goBack } from "./way-back";
import "./account.css";

function OwnBests({ player }: { player: Player }) {
  return (
    <Awaited loaded={useLoad(() => api.profile(player.id), [])}>
      {({ bests }) => (
        <GameRows items={bests} whenNone={<p class="muted">{text.account.noBests}</p>}>
          {(best, game) => <BestRow key={best.match} game={game} best={best} />}
        </GameRows>
      )}
    </Awaited>
  );
}

type LoadSettings = () => Promise<typeof import("./settings")>;

interface LoggedInProps {
  player: Player;
  loadSettings: LoadSettings;
  onCode(recoveryCode: string): void;
}

function LoggedIn({ player, loadSettings, onCode }: LoggedInProps) {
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
