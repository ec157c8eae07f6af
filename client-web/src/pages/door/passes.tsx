import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSharedAddress } from "../../net/address";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { Pass } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Button, SubmitButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { CopyButton } from "../../ui/controls/copy-button";
import { Dialog } from "../../ui/controls/dialog";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { OnlyHere } from "../../ui/display/only-here";
import { QrCode } from "../../ui/display/qr-code";
import { Awaited, Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { doorText } from "./text";
import "./passes.css";

/** Often enough to see a room come in. */
const pollMs = 5000;

export function PassLink({ path }: { path: string }) {
  const address = useSharedAddress();
  const link = address && address.origin + path;
  return (
    <>
      <QrCode address={link} />
      <p class="pass-link">{link}</p>
      {address?.onlyHere && <OnlyHere />}
      {link && <CopyButton label={doorText.copyLink} value={link} />}
    </>
  );
}

interface Props<Kind> {
  kind: "invites" | "projectors";
  lead: string;
  /** The form's fields after the label. Each is a number, and is left out if it is empty. */
  children?: ComponentChildren;
  describe(pass: Kind): string;
  /** What its dialog has. */
  show(pass: Kind): ComponentChildren;
}

/** The invitations or the projector links: a form to make one, and a list to show or withdraw each. */
export function Passes<Kind extends Pass>({ kind, lead, children, describe, show }: Props<Kind>) {
  const words = doorText[kind];
  const path = `/admin/${kind}`;
  const listed = useLoad(async () => (await request<Record<typeof kind, Kind[]>>("GET", path))[kind], [], pollMs);
  const { busy, reason, run } = useAction();
  const [shown, setShown] = useState<Kind>();

  function make(typed: FormData): void {
    const filled = [...typed].filter(([, value]) => String(value).trim());
    const terms = Object.fromEntries(filled.map(([name, value]) => [name, name === "label" ? value : Number(value)]));
    run(async () => {
      setShown(await request<Kind>("POST", path, terms));
      listed.reload();
    });
  }

  return (
    <TitledCard title={words.heading}>
      <p class="muted">{lead}</p>
      <form class="pass-form" onSubmit={submitted(make)}>
        <Field label={doorText.label} name="label" maxLength={60} autocomplete="off" />
        {children}
        <SubmitButton label={words.make} aria-busy={busy} />
      </form>
      {reason && <Notice message={reason} />}
      <Awaited loaded={listed}>
        {(passes) => (
          <ul class="passes">
            {passes.map((pass) => (
              <li key={pass.id}>
                <p>
                  <bdi>{pass.label || doorText.unlabelled}</bdi>
                  <small class="muted">{describe(pass)}</small>
                </p>
                <Button label={doorText.show} onClick={() => setShown(pass)} />
                <ConfirmButton
                  icon="cross"
                  label={doorText.withdraw}
                  question={words.confirm}
                  onConfirm={() => run(() => request("DELETE", `${path}/${pass.id}`).finally(listed.reload))}
                />
              </li>
            ))}
          </ul>
        )}
      </Awaited>
      {shown && (
        <Dialog title={shown.label || words.heading} onClose={() => setShown(undefined)}>
          <div class="pass">{show(shown)}</div>
        </Dialog>
      )}
    </TitledCard>
  );
}
