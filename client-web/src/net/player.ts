import type { Player } from "../protocol/common";
import type { Credentials, Recovery } from "../protocol/http";
import { api, problemOf } from "./api";
import { socket } from "./socket";
import { Store } from "./store";

/** Null without a login, and undefined until the server has said. */
export const currentPlayer = new Store<Player | null | undefined>(undefined);

function become(player: Player | null): void {
  const before = currentPlayer.value;
  currentPlayer.set(player);
  if (before !== undefined && before?.id !== player?.id) socket.reopen();
}

function allowNoLogin(error: unknown): null {
  if (problemOf(error) === "login_required") return null;
  throw error;
}

let refreshing: Promise<void> | undefined;

/** Asks who is logged in, which another tab may have changed. Calls share one request, so none is answered late. */
export function refreshPlayer(): Promise<void> {
  refreshing ??= api
    .me()
    .then(({ player }) => player, allowNoLogin)
    .then(become)
    .finally(() => {
      refreshing = undefined;
    });
  return refreshing;
}

/** Makes a guest if nobody is logged in. */
export async function ensurePlayer(): Promise<void> {
  await refreshPlayer();
  if (!currentPlayer.value) become((await api.createGuest()).player);
}

/** Returns the recovery code, which the server tells only this once. */
export async function createAccount(credentials: Credentials): Promise<string> {
  const { player, recovery_code } = await api.createAccount(credentials);
  become(player);
  return recovery_code;
}

export async function logIn(credentials: Credentials): Promise<void> {
  become((await api.logIn(credentials)).player);
}

export async function logOut(): Promise<void> {
  await api.logOut().catch(allowNoLogin);
  become(null);
}

export async function logOutEverywhere(): Promise<void> {
  await api.logOutEverywhere();
  become(null);
}

/** Returns the next recovery code. */
export async function recover(recovery: Recovery): Promise<string> {
  const { player, recovery_code } = await api.recover(recovery);
  become(player);
  return recovery_code;
}

export async function rename(name: string): Promise<void> {
  become((await api.rename(name)).player);
}

export async function deleteAccount(password: string): Promise<void> {
  await api.deleteAccount(password);
  become(null);
}
