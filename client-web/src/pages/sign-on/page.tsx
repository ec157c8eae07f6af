import { useEffect } from "preact/hooks";
import { arrive } from "../../net/player";
import { site } from "../../state/site";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { LinkButton } from "../../ui/controls/button";
import { FailedPage, Notice, PendingPage } from "../../ui/display/states";
import { address, goTo, paths } from "../../ui/navigation/router";
import { Form, fields } from "../account/form";
import { withNext } from "../account/way-back";
import { codeIn } from "../door/code";
import { finish, lastWish, signOn } from "./api";
import { signOnText } from "./text";

async function finishSignOn(): Promise<void> {
  const { pathname, searchParams } = address.value;
  // The code is good once, so neither a reload nor Back may bring it again.
  goTo(pathname, { replace: true });
  if (!searchParams.has("state")) return goTo(paths.logIn, { replace: true });
  const { player, guest, next } = await finish(Object.fromEntries(searchParams));
  arrive(player, guest);
  goTo(next, { replace: true });
}

/** Where the provider sends its user back to. */
export function SignOnPage() {
  const { problem, reason, run } = useAction();
  useEffect(() => run(finishSignOn), []);
  if (!problem) return <PendingPage />;
  const wish = lastWish();
  const wantsInvitation = problem === "not_invited";
  return (
    <FailedPage offline={problem === "unreachable"}>
      <Notice message={reason ?? ""} />
      {wantsInvitation && (
        <Form
          fields={[fields.invite]}
          label={text.account.logInWith(site.provider ?? "")}
          onSubmit={(typed) => signOn({ ...wish, invite: codeIn(typed) })}
        />
      )}
      <LinkButton
        primary={!wantsInvitation}
        quiet={wantsInvitation}
        label={signOnText.back}
        href={withNext(paths.logIn, wish.next)}
      />
    </FailedPage>
  );
}
