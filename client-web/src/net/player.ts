import type { Player } from "../protocol/common";
import type { Credentials, Recovery } from "../protocol/http";
import { api, problemOf } from "./api";
import { currentPlayer, loginDoubted } from "./current-player";
import { socket } from "./socket";

export { currentPlayer };

const otherTabs = new BroadcastChannel("login");

/** Counts the signs that the login has changed. An answer that was asked for before the latest may be out of date. */
let changes = 0;

function become(player: Player | null): void {
  const before = currentPlayer.value;
  currentPlayer.set(player);
  if (before !== undefined && before?.id !== player?.id) socket.reopen();
}

/** For a change that this tab has made. */
function announce(player: Player | null): void {
  changes++;
  become(player);
  otherTabs.postMessage(null);
}

function allowNoLogin(error: unknown): null {
  if (problemOf(error) === "login_required") return null;
  throw error;
}

async function askWhoIsLoggedIn(): Promise<Player | null> {
  const seen = changes;
  const player = await api.me().then(({ player }) => player, allowNoLogin);
  return seen === changes ? player : askWhoIsLoggedIn();
}

let refreshing: Promise<void> | undefined;

/** Asks who is logged in, which another tab may have changed. Calls share one request, so none is answered late. */
export function refreshPlayer(): Promise<void> {
  refreshing ??= askWhoIsLoggedIn()
    .then(become)
    .finally(() => {
      refreshing = undefined;
    });
  return refreshing;
}

function hearOfChange(): void {
  changes++;
  // If this fails, the server still refuses what is meant for the last player, and that asks again.
  refreshPlayer().catch(() => {});
}

otherTabs.onmessage = hearOfChange;
loginDoubted.subscribe(hearOfChange);

/** Makes a guest if nobody is logged in. */
export async function ensurePlayer(): Promise<void> {
  await refreshPlayer();
  if (!currentPlayer.value) announce((await api.createGuest()).player);
}

/** Returns the recovery code, which the server tells only this once. */
export async function createAccount(credentials: Credentials): Promise<string> {
  const { player, recovery_code } = await api.createAccount(credentials);
  announce(player);
  return recovery_code;
}

export async function logIn(credentials: Credentials): Promise<void> {
  announce((await api.logIn(credentials)).player);
}

export async function logOut(): Promise<void> {
  await api.logOut().catch(allowNoLogin);
  announce(null);
}

export async function logOutEverywhere(): Promise<void> {
  await api.logOutEverywhere();
  announce(null);
}

/** Returns the next recovery code. */
export async function recover(recovery: Recovery): Promise<string> {
  const { player, recovery_code } = await api.recover(recovery);
  announce(player);
  return recovery_code;
}

export async function rename(name: string): Promise<void> {
  announce((await api.rename(name)).player);
}

export async function deleteAccount(password: string): Promise<void> {
  await api.deleteAccount(password);
  announce(null);
}
