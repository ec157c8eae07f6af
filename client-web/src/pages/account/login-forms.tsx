import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { createAccount, type LoginChoices, logIn, recover } from "../../net/player";
import type { Player } from "../../protocol/common";
import { site } from "../../state/site";
import { text } from "../../text";
import { isNamedGuest } from "../../text/names";
import { Button } from "../../ui/controls/button";
import { Tabs } from "../../ui/controls/tabs";
import { paths } from "../../ui/navigation/router";
import { SignOnButton } from "../sign-on/button";
import { Choices, useLoginChoices } from "./choices";
import { Form, fields } from "./form";
import { Heading } from "./heading";
import { goBack, keepingWayBack, wayBack } from "./way-back";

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

export type FormName = "create" | "logIn";

/** The choices stay as they are from one form to another. */
export function LoginForms({ form, guest, onCode }: { form: FormName } & Pick<FormProps, "guest" | "onCode">) {
  const [choices, setChoices] = useLoginChoices();
  const Chosen = site.passwords === "off" ? OnlyProvider : { create: Create, logIn: LogIn }[form];
  return (
    <Chosen guest={guest} choices={choices} onCode={onCode}>
      <Choices guest={guest} choices={choices} onChange={setChoices} />
    </Chosen>
  );
}
