import { useState } from "preact/hooks";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { BotsBody, LoginBody } from "../../protocol/http";
import { site } from "../../state/site";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { Button, SubmitButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { CopyButton } from "../../ui/controls/copy-button";
import { Dialog } from "../../ui/controls/dialog";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { PlayerName } from "../../ui/display/player-name";
import { Awaited, Notice } from "../../ui/display/states";
import { useIsAdmin } from "../admin/access";
import { doorText } from "../door/text";
import { profileText } from "./text";

const words = profileText.bots;

function Token({ login: { player, token }, onClose }: { login: LoginBody; onClose(): void }) {
  return (
    <Dialog title={words.token(player.name)} onClose={onClose}>
      <p>{words.tokenLead}</p>
      <p class="bot-token">
        Authorization: Bearer <code>{token}</code>
      </p>
      <CopyButton label={words.copy} value={token} />
      <Button primary label={text.account.saved} onClick={onClose} />
    </Dialog>
  );
}

/** The bots of the account that is logged in. */
export function Bots() {
  const listed = useLoad(() => request<BotsBody>("GET", "/me/bots"), []);
  const isAdmin = useIsAdmin().value;
  const { busy, problem, reason, run } = useAction();
  const [login, showLogin] = useState<LoginBody>();

  async function make(typed: FormData, form: HTMLFormElement): Promise<void> {
    const wanted = { name: String(typed.get("name")).trim(), invite: typed.get("invite")?.toString() };
    showLogin(await request<LoginBody>("POST", "/me/bots", wanted));
    form.reset();
    listed.reload();
  }

  return (
    <section class="card profile-list" aria-label={words.heading}>
      <h2>{words.heading}</h2>
      <p class="muted">{words.lead}</p>
      <Awaited loaded={listed}>
        {({ bots }) => (
          <ul class="bots">
            {bots.map((bot) => (
              <li key={bot.id}>
                <PlayerName player={bot} link />
                <ConfirmButton
                  icon="key"
                  label={words.renew}
                  question={words.confirmRenew(bot.name)}
                  onConfirm={() => run(() => request<LoginBody>("POST", `/me/bots/${bot.id}/token`).then(showLogin))}
                />
                <ConfirmButton
                  icon="cross"
                  label={words.remove}
                  question={words.confirmRemove(bot.name)}
                  onConfirm={() => run(() => request("DELETE", `/me/bots/${bot.id}`).finally(listed.reload))}
                />
              </li>
            ))}
          </ul>
        )}
      </Awaited>
      <form class="bot-form" onSubmit={submitted((typed, form) => run(() => make(typed, form)))}>
        <Field
          label={words.name}
          name="name"
          required
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem === "bad_name" || problem === "name_taken"}
        />
        {site.access && !isAdmin && (
          <Field label={doorText.botInvite} name="invite" autocomplete="off" aria-invalid={problem === "not_invited"} />
        )}
        <SubmitButton label={words.make} aria-busy={busy} />
      </form>
      {reason && <Notice message={reason} />}
      {login && <Token login={login} onClose={() => showLogin(undefined)} />}
    </section>
  );
}
