import { useLoad } from "../../net/load";
import { logIn, refreshPlayer } from "../../net/player";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { CardPage } from "../../ui/display/states";
import { goTo, paths } from "../../ui/navigation/router";
import { Form, fields } from "../account/form";
import { myGroups } from "./api";
import { groupPaths } from "./paths";
import { groupsText } from "./text";

const words = groupsText.cards;

/** Capitals, spaces, missing hyphens and an input method's wide letters do no harm. */
const asPrinted = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .replace(/.{4}(?!$)/g, "$&-");

/** The computer is likely shared, so the login ends with the browser and takes over nobody's guest. */
async function logInByCard(name: string, password: string): Promise<void> {
  await logIn({ name: name.trim(), password: asPrinted(password), bring_guest: false, remember: false });
  const { groups } = await myGroups();
  goTo(groups.length === 1 && groups[0] ? groupPaths.one(groups[0].id) : paths.groups, { replace: true });
}

/** A card's QR code fills the name in. */
export function CardLoginPage({ url }: { url: URL }) {
  const scanned = new URLSearchParams(url.hash.slice(1)).get("name") ?? "";
  useLoad(refreshPlayer, []);
  return (
    <CardPage title={words.logIn}>
      <h1>{words.logIn}</h1>
      <Form
        key={scanned}
        fields={[
          { ...fields.name, autocomplete: "off", defaultValue: scanned },
          { ...fields.code, label: words.typed },
        ]}
        label={text.account.logIn}
        whenWrong={words.wrong}
        onSubmit={logInByCard}
      />
      <LinkButton quiet label={words.ownPassword} href={paths.logIn} />
    </CardPage>
  );
}
