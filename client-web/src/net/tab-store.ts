import { recall, remember } from "../state/browser-storage";
import { Store } from "../state/store";
import { whenPlayerLeaves } from "./current-player";

/**
 * Lasts as long as this tab and its player, so that Back and a reload return to it.
 * The player may change during a reload, so show the value only to the one whom it names.
 */
export function tabStore<Value extends { player?: string }>(key: string): Store<Value | undefined> {
  const store = new Store(recall<Value>(key, "sessionStorage"));
  store.subscribe(() => {
    // One that does not fit must not leave an older one in its place.
    if (!remember(key, store.value, "sessionStorage")) remember(key, undefined, "sessionStorage");
  });
  whenPlayerLeaves(() => store.set(undefined));
  return store;
}
