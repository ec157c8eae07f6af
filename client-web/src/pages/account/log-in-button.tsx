import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { paths } from "../../ui/navigation/router";
import { andBack } from "./way-back";

/** It leads back to this page afterwards. */
export function LogInButton({ primary }: { primary?: boolean }) {
  return <LinkButton primary={primary} label={text.account.logIn} href={andBack(paths.logIn)} />;
}
