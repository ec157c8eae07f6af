import { useLayoutEffect, useRef } from "preact/hooks";
import { useLoad } from "../net/load";
import { refreshPlayer } from "../net/player";
import { useStore } from "../state/store";
import { address, pageTitle } from "../ui/navigation/router";
import { Header } from "./header";
import { ForOnePlayer } from "./login-changed";
import { route } from "./routes";

/** A screen reader reads the title of a page that is loaded, but not of one that replaces it. */
function Arrival({ moved }: { moved: boolean }) {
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
  useLoad(refreshPlayer, []);

  // As after a real page load, the keyboard and a screen reader start from the new content.
  useLayoutEffect(() => {
    const arrived = url !== firstUrl.current && !main.current?.contains(document.activeElement);
    if (arrived) main.current?.focus({ preventScroll: true });
  }, [url]);

  return (
    <>
      <Header section={section} />
      <main id="content" ref={main} tabIndex={-1}>
        {/* The account page makes the change itself, and may have a recovery code to show across it. */}
        {section === "account" ? page : <ForOnePlayer url={url}>{page}</ForOnePlayer>}
      </main>
      <Arrival moved={url !== firstUrl.current} />
    </>
  );
}
