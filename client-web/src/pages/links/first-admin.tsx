import { useState } from "preact/hooks";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer, enter, makeGuest } from "../../net/player";
import type { AccountBody } from "../../protocol/http";
import { recall, remember } from "../../state/browser-storage";
import { site } from "../../state/site";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { Loading } from "../../ui/display/states";
import { goTo, paths } from "../../ui/navigation/router";
import { Choices, useLoginChoices } from "../account/choices";
import { Form, fields } from "../account/form";
import { Heading } from "../account/heading";
import { RecoveryCode } from "../account/recovery-code";
import { andBack } from "../account/way-back";
import { signOn } from "../sign-on/api";
import { LinkFrame } from "./frame";
import { linksText as words } from "./text";

/** The way back from logging in is a query, which must not hold the secret. So the tab keeps that meanwhile. */
const storageKey = "firstAdminLink";

function finish(): void {
  remember(storageKey, undefined, "sessionStorage");
  goTo("/admin", { replace: true });
}

function Become({ link }: { link: string }) {
  const me = useStore(currentPlayer);
  const [choices, setChoices] = useLoginChoices();
  const [recoveryCode, setRecoveryCode] = useState<string>();
  if (recoveryCode) return <RecoveryCode code={recoveryCode} onSaved={finish} />;
  if (me === undefined) return <Loading />;
  if (me && !me.guest) {
    return (
      <>
        <Heading icon="key" title={words.firstAdmin} lead={words.ownAccountLead(me.name)} />
        <Form
          fields={[]}
          label={words.become}
          onSubmit={() => request("POST", "/first-admin", { link }).then(finish)}
        />
      </>
    );
  }

  async function signUp(name: string, password: string): Promise<void> {
    const form = { link, name: name.trim(), password, ...choices };
    setRecoveryCode((await enter(request<AccountBody>("POST", "/first-admin/account", form), form)).recovery_code);
  }

  const keepLink = () => remember(storageKey, link, "sessionStorage");

  /** In a closed hall the link lets a guest in, whom the provider's account then takes over. */
  async function goToProvider(): Promise<void> {
    keepLink();
    if (site.access && !me) await makeGuest(link);
    await signOn({ ...choices, next: location.pathname });
  }

  return (
    <>
      <Heading icon="key" title={words.firstAdmin} lead={words.newAccountLead} />
      {site.provider && <Form fields={[]} label={text.account.logInWith(site.provider)} onSubmit={goToProvider} />}
      {site.passwords !== "off" && (
        <Form
          fields={[fields.newName, { ...fields.newPassword, label: fields.password.label }]}
          label={words.makeAccount}
          onSubmit={signUp}
        >
          <Choices guest={me} choices={choices} onChange={setChoices} />
        </Form>
      )}
      <LinkButton quiet label={words.haveAccount} href={andBack(paths.logIn)} onClick={keepLink} />
    </>
  );
}

export function FirstAdminPage({ link: given }: { link: string }) {
  const [link] = useState(() => given || (recall<string>(storageKey, "sessionStorage") ?? ""));
  const checked = useLoad(() => request("POST", "/first-admin/check", { link }).then(() => true), []);
  return (
    <LinkFrame title={words.firstAdmin} checked={checked} whenExpired={words.adminExpired}>
      {() => <Become link={link} />}
    </LinkFrame>
  );
}
