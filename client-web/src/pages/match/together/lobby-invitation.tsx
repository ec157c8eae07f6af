import { useSharedAddress, useSharedOrigin } from "../../../net/address";
import type { LobbyMessage } from "../../../protocol/server";
import { text } from "../../../text";
import { CopyButton } from "../../../ui/controls/copy-button";
import { OnlyHere } from "../../../ui/display/only-here";
import { QrCode } from "../../../ui/display/qr-code";
import { paths } from "../../../ui/navigation/router";
import { togetherText } from "./text";

const words = togetherText.lobby;

function Code({ code }: { code: string }) {
  return (
    <>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </>
  );
}

/** What a phone shows of the invitation without scrolling. */
export function ShortInvitation({ lobby: { match, code } }: { lobby: LobbyMessage }) {
  const address = useSharedOrigin() + paths.match(match);
  if (!code) return null;
  return (
    <div class="lobby-short-invitation">
      <p>
        <span class="muted">{text.together.code}</span>
        <strong>
          <Code code={code} />
        </strong>
      </p>
      <CopyButton label={words.copyLink} value={address} />
    </div>
  );
}

export function Invitation({ lobby: { match, code } }: { lobby: LobbyMessage }) {
  const shared = useSharedAddress();
  const origin = shared?.origin ?? location.origin;
  const address = origin + paths.match(match);
  return (
    <section class="card lobby-invitation" aria-label={words.invite}>
      <div class="lobby-sign">
        {code && (
          <div class="lobby-sign-words">
            <p>{words.typeCode(new URL(origin).host + paths.typeCode)}</p>
            <p class="lobby-code">
              <Code code={code} />
            </p>
          </div>
        )}
        <QrCode address={shared && address} />
      </div>
      <div class="lobby-link">
        <p>
          <span class="muted">{code ? words.orLink : words.invite}</span> <span class="lobby-address">{address}</span>
        </p>
        <CopyButton label={words.copyLink} value={address} />
      </div>
      {shared?.onlyHere && <OnlyHere />}
    </section>
  );
}
