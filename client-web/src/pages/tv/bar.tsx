import { useSharedAddress } from "../../net/address";
import { LanguageSwitch } from "../../ui/controls/language-switch";
import { PauseButton } from "../../ui/controls/pause-button";
import { Logo } from "../../ui/display/logo";
import { OnlyHere } from "../../ui/display/only-here";
import { QrCode } from "../../ui/display/qr-code";
import { paths } from "../../ui/navigation/router";
import { FullScreenButton } from "./full-screen";
import { tvText } from "./text";

/** A long name shrinks to fit its line, and the port goes whole to the next if need be. */
function Host({ url: { hostname, port } }: { url: URL }) {
  return (
    <strong style={{ "--characters": String(hostname.length) }}>
      {hostname}
      {port && <span class="tv-port">:{port}</span>}
    </strong>
  );
}

function Invitation() {
  const address = useSharedAddress();
  return (
    <>
      {address && (
        <p>
          {tvText.playAt} <Host url={new URL(address.origin)} />
          {address.onlyHere && <OnlyHere />}
        </p>
      )}
      <QrCode address={address?.origin} />
    </>
  );
}

export function Bar() {
  return (
    <div class="tv-bar">
      <a class="logo" href={paths.live} aria-label={tvText.leave}>
        <Logo />
      </a>
      <LanguageSwitch />
      <PauseButton of="motion" />
      {document.fullscreenEnabled && <FullScreenButton />}
      <Invitation />
    </div>
  );
}
