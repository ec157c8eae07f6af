import { useSharedAddress } from "../../net/address";
import { OnlyHere } from "../../ui/display/only-here";
import { QrCode } from "../../ui/display/qr-code";
import { paths } from "../../ui/navigation/router";
import { tournamentPaths } from "./paths";
import { tournamentText } from "./text";
import "./invitation.css";

/** The code to type and the QR code to scan, as large as its parent is wide. */
export function Invitation({ code }: { code: string }) {
  const shared = useSharedAddress();
  const origin = shared?.origin ?? location.origin;
  return (
    <div class="tournament-sign">
      <QrCode address={shared && origin + tournamentPaths.invitation(code)} />
      <p>{tournamentText.invite.typeCode(new URL(origin).host + paths.typeCode)}</p>
      <p class="tournament-code">
        {code.slice(0, 4)} {code.slice(4)}
      </p>
      {shared?.onlyHere && <OnlyHere />}
    </div>
  );
}
