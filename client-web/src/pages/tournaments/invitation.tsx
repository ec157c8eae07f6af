import { useSharedAddress } from "../../net/address";
import { OnlyHere } from "../../ui/display/only-here";
import { QrCode } from "../../ui/display/qr-code";
import { paths } from "../../ui/navigation/router";
import { cupPaths } from "./paths";
import { cupText } from "./text";
import "./invitation.css";

/** The code to type and the QR code to scan, as large as its parent is wide. */
export function Invitation({ code }: { code: string }) {
  const shared = useSharedAddress();
  const origin = shared?.origin ?? location.origin;
  return (
    <div class="cup-sign">
      <QrCode address={shared && origin + cupPaths.invitation(code)} />
      <p>{cupText.invite.typeCode(new URL(origin).host + paths.typeCode)}</p>
      <p class="cup-code">
        {code.slice(0, 4)} {code.slice(4)}
      </p>
      {shared?.onlyHere && <OnlyHere />}
    </div>
  );
}
