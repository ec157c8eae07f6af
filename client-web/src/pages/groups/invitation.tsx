import { useSharedAddress } from "../../net/address";
import { useAction } from "../../ui/controls/action";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { CopyLink } from "../../ui/controls/copy-link";
import { OnlyHere } from "../../ui/display/only-here";
import { QrCode } from "../../ui/display/qr-code";
import { Notice } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { groupsApi } from "./api";
import { groupPaths } from "./paths";
import { groupsText } from "./text";

const words = groupsText.invite;

export function GroupInvitation({ group, code, onChange }: { group: string; code: string; onChange(): void }) {
  const shared = useSharedAddress();
  const { reason, run } = useAction();
  const path = groupPaths.invitation(code);
  return (
    <section class="card group-invitation" aria-label={words.heading}>
      <QrCode address={shared && shared.origin + path} />
      <div class="stack">
        <h2>{words.heading}</h2>
        <p class="muted">{words.typeCode(new URL(shared?.origin ?? location.origin).host + paths.typeCode)}</p>
        <p class="group-code">
          {code.slice(0, 5)} {code.slice(5)}
        </p>
        {shared?.onlyHere && <OnlyHere />}
        <div class="button-row">
          <CopyLink label={words.copy} path={path} />
          <ConfirmButton
            icon="again"
            label={words.renew}
            question={words.confirmRenew}
            onConfirm={() => run(() => groupsApi.renewCode(group).finally(onChange))}
          />
        </div>
        {reason && <Notice message={reason} />}
      </div>
    </section>
  );
}
