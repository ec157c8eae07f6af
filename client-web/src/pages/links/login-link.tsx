import { useState } from "preact/hooks";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer, enter } from "../../net/player";
import type { Player } from "../../protocol/common";
import type { LinkLoginBody, MeBody } from "../../protocol/http";
import { site } from "../../state/site";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { Notice } from "../../ui/display/states";
import { goTo, paths } from "../../ui/navigation/router";
import { Choices, useLoginChoices } from "../account/choices";
import { Form, fields } from "../account/form";
import { Heading } from "../account/heading";
import { RelinkHint } from "../account/login-forms";
import { RecoveryCode } from "../account/recovery-code";
import { LinkFrame } from "./frame";
import { linksText as words } from "./text";

const goHome = () => goTo(paths.home, { replace: true });

function LogIn({ link, player }: { link: string; player: Player }) {
  const me = useStore(currentPlayer);
  const [choices, setChoices] = useLoginChoices();
  const [recoveryCode, setRecoveryCode] = useState<string>();
  const { busy, reason, run } = useAction();
  if (recoveryCode) return <RecoveryCode code={recoveryCode} onSaved={goHome} />;

  async function logIn(new_password?: string): Promise<void> {
    const chosen = { ...choices, bring_guest: choices.bring_guest && !player.guest };
    const asked = request<LinkLoginBody>("POST", "/logins/link", { link, new_password, ...chosen });
    const { recovery_code } = await enter(asked, chosen);
    if (recovery_code) setRecoveryCode(recovery_code);
    else goHome();
  }

  const hasPassword = !player.guest && site.passwords !== "off";
  const options = <Choices guest={me?.guest && !player.guest ? me : null} choices={choices} onChange={setChoices} />;
  return (
    <>
      <Heading icon="key" title={words.logInAs(player.name)} lead={hasPassword ? words.accountLead : words.onceLead} />
      {hasPassword ? (
        <Form fields={[fields.newPassword]} label={words.setPassword} onSubmit={logIn}>
          <RelinkHint />
          {options}
        </Form>
      ) : (
        options
      )}
      {reason && <Notice message={reason} />}
      <Button
        primary={!hasPassword}
        quiet={hasPassword}
        label={hasPassword ? words.onlyLogIn : text.account.logIn}
        aria-busy={busy}
        onClick={() => run(logIn)}
      />
    </>
  );
}

export function LoginLinkPage({ link }: { link: string }) {
  const checked = useLoad(() => request<MeBody>("POST", "/logins/link/check", { link }), []);
  return (
    <LinkFrame title={text.account.logIn} checked={checked} whenExpired={words.loginExpired}>
      {({ player }) => <LogIn link={link} player={player} />}
    </LinkFrame>
  );
}
