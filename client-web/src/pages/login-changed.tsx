import { type ComponentChildren, Fragment } from "preact";
import { currentPlayer, whenPlayerLeaves } from "../net/current-player";
import { Store, useStore } from "../state/store";
import { text } from "../text";
import { Button } from "../ui/controls/button";
import { CardPage, Notice } from "../ui/display/states";
import { address, goTo, paths } from "../ui/navigation/router";
import { LogInButton } from "./account/log-in-button";

/** A page that waits for "Continue". It is shown `at` an address that anybody may have, and was `owner`'s at `own`. */
interface Waiting {
  at: URL;
  own: URL;
  owner: string;
}

/** How many players have left this tab. */
const departures = new Store<{ count: number; waiting?: Waiting }>({ count: 0 });

/** Merely opening one of these makes a guest, starts a match or takes a seat. */
const takesSeat = ({ pathname }: URL) => /^\/(play|match|join|together)\/.|^\/games\/\w+\/(write|edit)/.test(pathname);

/** Without the player's result, or their own level, which whoever has its address can open. */
function addressForAnybody({ pathname, search, searchParams }: URL): string {
  const [, , game = "", variant] = pathname.split("/");
  if ([variant, searchParams.get("from")].some((id) => id?.startsWith("own-"))) return paths.levels(game);
  return searchParams.has("result") ? pathname : pathname + search;
}

whenPlayerLeaves(({ id }) => {
  let { count, waiting } = departures.value;
  const own = address.value;
  if (waiting?.at !== own && takesSeat(own)) {
    // At once, so that a reload or the way back from logging in does not lead there either.
    goTo(addressForAnybody(own), { replace: true });
    waiting = { at: address.value, own, owner: id };
  }
  departures.set({ count: count + 1, waiting });
});

function goOn({ own, owner }: Waiting): void {
  if (currentPlayer.value?.id === owner) goTo(own.href, { replace: true });
  departures.set({ count: departures.value.count });
}

function LoginChanged({ onGoOn }: { onGoOn(): void }) {
  const { account } = text;
  const player = useStore(currentPlayer);
  return (
    <CardPage title={account.loginChanged}>
      <h1>{account.loginChanged}</h1>
      <Notice message={player ? account.nowLoggedIn(player.name) : text.problems.logged_out} />
      <div class="button-row">
        {(!player || player.guest) && <LogInButton />}
        <Button primary label={player ? account.goOn : account.goOnAsGuest} onClick={onGoOn} />
      </div>
    </CardPage>
  );
}

/** Opens a page anew when its player leaves, so that nothing of theirs stays on it. One that would play asks first. */
export function ForOnePlayer({ url, children }: { url: URL; children: ComponentChildren }) {
  const { count, waiting } = useStore(departures);
  if (waiting?.at === url) return <LoginChanged onGoOn={() => goOn(waiting)} />;
  return <Fragment key={count}>{children}</Fragment>;
}
