import { useEffect } from "preact/hooks";
import { currentPlayer, makeGuest } from "../../net/player";
import { recall, remember } from "../../state/browser-storage";
import { site, siteName } from "../../state/site";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { LinkButton, SubmitButton } from "../../ui/controls/button";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { Notice } from "../../ui/display/states";
import { goTo, paths, usePageTitle } from "../../ui/navigation/router";
import { andBack } from "../account/way-back";
import { codeIn } from "./code";
import { doorText } from "./text";

/** A phone opens an invitation's QR code in a new tab, which must know where its owner was going. */
const destinationKey = "door.destination";
const destinationLifeMs = 30 * 60_000;

function takeDestination(): string {
  const kept = recall<{ path: string; at: number }>(destinationKey);
  remember(destinationKey, undefined);
  return kept && Date.now() - kept.at < destinationLifeMs ? kept.path : paths.home;
}

interface InvitationFormProps {
  title: string;
  lead: string;
  code?: string;
}

function InvitationForm({ title, lead, code }: InvitationFormProps) {
  const { busy, reason, run } = useAction();
  usePageTitle(doorText.title);

  const enter = submitted((typed) => run(() => makeGuest(codeIn(String(typed.get("invite"))))));

  return (
    <div class="page narrow">
      <form class="card stack" onSubmit={enter}>
        <h1>{title}</h1>
        <p class="muted">{lead}</p>
        <Field
          label={text.account.invite}
          name="invite"
          defaultValue={code}
          required
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
        />
        {reason && <Notice message={reason} />}
        <SubmitButton label={doorText.comeIn} aria-busy={busy} />
        <LinkButton
          quiet
          label={site.provider ? doorText.haveAccountOr(site.provider) : doorText.haveAccount}
          href={andBack(paths.logIn)}
        />
      </form>
    </div>
  );
}

/** Stands in for any page that a stranger may not have. */
export function InvitationNeededPage() {
  useEffect(() => {
    // Without a second slash in front, which would name another host.
    const path = location.pathname.replace(/^\/+/, "/") + location.search + location.hash;
    remember(destinationKey, { path, at: Date.now() });
    return () => void (currentPlayer.value && takeDestination());
  }, []);
  return <InvitationForm title={doorText.closed(siteName)} lead={doorText.closedLead} />;
}

/** Merely opening the link spends nothing, since chats and scanners open links too. */
export function InvitePage({ code }: { code: string }) {
  const player = useStore(currentPlayer);
  useEffect(() => {
    if (player) goTo(takeDestination(), { replace: true });
  }, [player]);
  return <InvitationForm title={doorText.invited(siteName)} lead={doorText.invitedLead} code={code} />;
}
