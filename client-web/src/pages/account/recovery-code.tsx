import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { CopyButton } from "../../ui/controls/copy-button";
import { Heading } from "./heading";

export function RecoveryCode({ code, onSaved }: { code: string; onSaved(): void }) {
  return (
    <>
      <Heading icon="key" title={text.account.recovery} lead={text.account.recoveryLead} />
      <code class="recovery-code">{code}</code>
      <CopyButton label={text.account.copyCode} value={code} />
      <Button primary label={text.account.saved} onClick={onSaved} />
    </>
  );
}
