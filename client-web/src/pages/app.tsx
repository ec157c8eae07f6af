import { useLayoutEffect, useRef } from "preact/hooks";
import { useLoad } from "../net/load";
import { refreshPlayer } from "../net/player";
import { useStore } from "../state/store";
import { watchOnly } from "../state/watch-only";
import { address, pageTitle } from "../ui/navigation/router";
import { AccessCheck } from "./door/access-check";
import { Header } from "./header";
import { ForOnePlayer } from "./login-changed";
import { InvitationNeededPage, route, WatchOnly } from "./routes";

/** A screen reader reads the title of a page that is loaded, but not of one that replaces it. */
function TitleAnnouncer({ moved }: { moved: boolean }) {
  const title = useStore(pageTitle);
  return (
    <p id="arrival" class="visually-hidden" aria-live="polite" aria-atomic="true">
      {moved && title}
    </p>
  );
}

export function App() {
  const url = useStore(address);
  const { section, page } = route(url);
  const main = useRef<HTMLElement>(null);
  const firstUrl = useRef(url);
  const { problem } = useLoad(refreshPlayer, []);

  // As after a real page load, the keyboard and a screen reader start from the new content.
  useLayoutEffect(() => {
    const arrived = url !== firstUrl.current && !main.current?.contains(document.activeElement);
    if (arrived) main.current?.focus({ preventScroll: true });
  }, [url]);

  function content() {
    if (watchOnly) return <WatchOnly url={url}>{page}</WatchOnly>;
    // The account page makes the change itself, and may have a recovery code to show across it.
    if (section === "account") return page;
    return (
      <AccessCheck AskForInvitation={InvitationNeededPage} problem={problem}>
        <ForOnePlayer url={url}>{page}</ForOnePlayer>
      </AccessCheck>
    );
  }

  return (
    <>
      <Header section={section} />
      <main id="content" ref={main} tabIndex={-1}>
        {content()}
      </main>
      <TitleAnnouncer moved={url !== firstUrl.current} />
    </>
  );
}
