import { type ComponentChildren, Fragment } from "preact";
import { currentPlayer, whenPlayerLeaves } from "../net/current-player";
import { Store, useStore } from "../state/store";
import { text } from "../text";
import { Notice } from "../ui/display/states";
import { address, paths, usePageTitle } from "../ui/navigation/router";
import { andBack } from "./account/way-back";

/** How many players have left this tab, and the address that it showed when the last one did. */
const departures = new Store<{ count: number; at?: URL }>({ count: 0 });
whenPlayerLeaves(() => departures.set({ count: departures.value.count + 1, at: address.value }));

/** Merely opening one of these makes a guest, starts a match or takes a seat. */
const takesSeat = ({ pathname }: URL) => /^\/(play|match|join|together)\/.|^\/games\/\w+\/write/.test(pathname);

function LoginChanged({ onGoOn }: { onGoOn(): void }) {
  const { account } = text;
  const player = useStore(currentPlayer);
  usePageTitle(account.loginChanged);
  return (
    <div class="page narrow">
      <div class="card stack">
        <h1>{account.loginChanged}</h1>
        <Notice message={player ? account.nowLoggedIn(player.name) : text.problems.logged_out} />
        <div class="button-row">
          {(!player || player.guest) && (
            <a class="button" href={andBack(paths.logIn)}>
              {account.logIn}
            </a>
          )}
          <button type="button" class="button primary" onClick={onGoOn}>
            {player ? account.goOn : account.goOnAsGuest}
          </button>
        </div>
      </div>
    </div>
  );
}

/** Opens a page anew when its player leaves, so that nothing of theirs stays on it. One that would play asks first. */
export function ForOnePlayer({ url, children }: { url: URL; children: ComponentChildren }) {
  const { count, at } = useStore(departures);
  if (at === url && takesSeat(url)) return <LoginChanged onGoOn={() => departures.set({ count })} />;
  return <Fragment key={count}>{children}</Fragment>;
}
