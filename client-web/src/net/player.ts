import type { Player } from "../protocol/common";
import type { Credentials, LoginBody, LookChange, Recovery } from "../protocol/http";
import { forgetKeysOf, passKeysOn } from "../state/player-storage";
import { watchOnly } from "../state/watch-only";
import { api, problemOf } from "./api";
import { currentPlayer, invitationWanted, loginDoubted } from "./current-player";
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
  if (watchOnly) return null;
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
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && hearOfChange());

export async function makeGuest(invite?: string): Promise<void> {
  try {
    announce((await api.createGuest(invite)).player);
  } catch (error) {
    const problem = problemOf(error);
    if (problem === "not_invited") invitationWanted.set(true);
    if (problem !== "other_player") throw error;
    await refreshPlayer(); // Another tab has just made one.
  }
}

let makingGuest: Promise<void> | undefined;

/** Makes a guest if nobody is logged in. */
export async function ensurePlayer(): Promise<void> {
  await refreshPlayer();
  if (currentPlayer.value || watchOnly) return;
  makingGuest ??= makeGuest().finally(() => {
    makingGuest = undefined;
  });
  await makingGuest;
}

/** For a login that this tab has got. `guest` is the id of one who was brought along. */
export function arrive(player: Player, guest?: string): void {
  if (guest && guest !== player.id) passKeysOn(guest, player.id);
  announce(player);
}

export type LoginChoices = Required<Pick<Credentials, "bring_guest" | "remember">>;

export async function enter<Answer extends LoginBody>(
  asked: Promise<Answer>,
  { bring_guest }: LoginChoices,
): Promise<Answer> {
  const before = currentPlayer.value;
  const answer = await asked;
  arrive(answer.player, bring_guest && before?.guest ? before.id : undefined);
  return answer;
}

/** Returns the recovery code, which the server tells only this once. */
export async function createAccount(form: Credentials & LoginChoices): Promise<string> {
  return (await enter(api.createAccount(form), form)).recovery_code;
}

export async function logIn(form: Credentials & LoginChoices): Promise<void> {
  await enter(api.logIn(form), form);
}

/** Returns the next recovery code. */
export async function recover(form: Recovery & LoginChoices): Promise<string> {
  return (await enter(api.recover(form), form)).recovery_code;
}

function leave(): void {
  announce(null);
  hearOfChange(); // A guest who was not brought along is back.
}

export async function logOut(): Promise<void> {
  await api.logOut().catch(allowNoLogin);
  leave();
}

export async function logOutEverywhere(): Promise<void> {
  await api.logOutEverywhere();
  leave();
}

export async function rename(name: string): Promise<void> {
  announce((await api.rename(name)).player);
}

/** A visitor becomes a guest for it. */
export async function chooseLook(look: LookChange): Promise<void> {
  if (!currentPlayer.value) await ensurePlayer();
  announce((await api.chooseLook(look)).player);
}

export async function deleteAccount(player: Player, password?: string): Promise<void> {
  await api.deleteAccount(password);
  leave();
  forgetKeysOf(player.id);
}
