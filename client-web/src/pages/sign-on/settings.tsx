import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { api, refusalOf } from "../../net/api";
import type { WaysInBody } from "../../protocol/http";
import { site } from "../../state/site";
import { text } from "../../text";
import { Notice } from "../../ui/display/states";
import { Form, fields } from "../account/form";
import type { Done, Setting } from "../account/setting";
import { link, unlink } from "./api";
import { SignOnButton } from "./button";
import { signOnText } from "./text";

/** For a change that a recent login confirms. If this one is too old, it offers a new one, or asks for the password. */
function RecentLoginForm({ ways, onSubmit, ...form }: ComponentProps<typeof Form> & { ways: WaysInBody }) {
  const [tooOld, setTooOld] = useState(false);
  function noticeAge(error: unknown): void {
    if (refusalOf(error)?.code !== "login_too_old") throw error;
    setTooOld(true);
  }
  if (!tooOld) return <Form {...form} onSubmit={(...typed) => onSubmit(...typed).catch(noticeAge)} />;
  if (ways.password && !ways.linked) return <Form {...form} fields={[fields.password]} onSubmit={onSubmit} />;
  return (
    <>
      <Notice message={text.problems.login_too_old} />
      {ways.linked && site.provider ? (
        <SignOnButton label={signOnText.again(site.provider)} wish={{ again: true, remember: false }} focused />
      ) : (
        <p>{signOnText.askAdmin}</p>
      )}
    </>
  );
}

interface Props {
  ways: WaysInBody;
  label: string;
  onSubmit(password?: string): Promise<unknown>;
}

/** Asks for the password, if the account has one that its owner has reason to remember. */
export function ConfirmedForm({ ways, ...form }: Props) {
  const asks = ways.password && site.passwords !== "off";
  return <RecentLoginForm ways={ways} fields={asks ? [fields.password] : []} {...form} />;
}

export const firstPasswordSetting = (ways: WaysInBody, done: Done): Setting => ({
  title: signOnText.setPassword,
  lead: signOnText.setPasswordLead,
  form: (
    <RecentLoginForm
      ways={ways}
      fields={[fields.newPassword]}
      label={text.account.save}
      onSubmit={(new_password) => api.changePassword({ new_password }).then(() => done(signOnText.passwordSet))}
    />
  ),
});

export function linkSettings(ways: WaysInBody, done: Done): Setting[] {
  const { provider } = site;
  if (!provider) return [];
  if (!ways.linked) {
    const title = signOnText.link(provider);
    return [
      { title, lead: signOnText.linkLead(provider), form: <ConfirmedForm ways={ways} label={title} onSubmit={link} /> },
    ];
  }
  if (!ways.password || site.passwords === "off") return [];
  const title = signOnText.unlink(provider);
  const onSubmit = (password: string) => unlink(password).then(() => done(signOnText.unlinked));
  return [
    { title, lead: signOnText.unlinkLead, form: <Form fields={[fields.password]} label={title} onSubmit={onSubmit} /> },
  ];
}
