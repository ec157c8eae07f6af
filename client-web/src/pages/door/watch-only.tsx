import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { refusalOf, request } from "../../net/api";
import { loginDoubted } from "../../net/current-player";
import { useLoad } from "../../net/load";
import { projector } from "../../state/watch-only";
import { FailedPage, Notice, PendingPage } from "../../ui/display/states";
import { linkToFollow } from "../../ui/navigation/router";
import { replaceAddress } from "../../ui/navigation/visit";
import { doorText } from "./text";
import { isWatchPage } from "./watch-pages";

function openOthersInNewTab(event: MouseEvent): void {
  const link = linkToFollow(event);
  if (!link || isWatchPage(link)) return;
  event.preventDefault();
  event.stopPropagation();
  open(link.href, "_blank", "noopener");
}

/** So that a reload still works after a link was followed. */
function keepCodeInAddress(): void {
  const url = new URL(location.href);
  if (!projector || url.searchParams.has("projector")) return;
  url.searchParams.set("projector", projector);
  replaceAddress(url);
}

/** Why the server shows this page nothing, or null. */
async function askWhyShutOut(): Promise<string | null> {
  try {
    await request("GET", "/address", undefined, { player: null });
    return null;
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal?.code !== "login_required") throw error;
    return projector ? refusal.message : doorText.needsProjectorLink;
  }
}

/** Around every page on a projector or in a frame. It keeps to the screens that watch. */
export function WatchOnly({ url, children }: { url: URL; children: ComponentChildren }) {
  const { value: shutOut, problem, reload } = useLoad(askWhyShutOut, []);
  useLayoutEffect(() => loginDoubted.subscribe(reload), []);
  useLayoutEffect(keepCodeInAddress, [url]);
  useLayoutEffect(() => {
    addEventListener("click", openOthersInNewTab, true);
    return () => removeEventListener("click", openOthersInNewTab, true);
  }, []);

  const refusal = isWatchPage(url) ? shutOut : doorText.onlyWatches;
  if (refusal === undefined) return <PendingPage problem={problem} />;
  if (refusal === null) return <>{children}</>;
  return (
    <FailedPage offline={false}>
      <Notice message={refusal} />
    </FailedPage>
  );
}
