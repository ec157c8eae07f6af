import { request } from "../../net/api";
import type { SignOnAnswer, SignOnBody, SignOnStartBody, SignOnWish, WaysInBody } from "../../protocol/http";
import { recall, remember } from "../../state/browser-storage";

/** The server may have to ask a slow provider several things. */
const patiently = () => ({ signal: AbortSignal.timeout(45_000) });

const wishKey = "signOnWish";

/** Of this tab's last sign-on, so that one which failed can be begun again. */
export const lastWish = (): SignOnWish => recall(wishKey, "sessionStorage") ?? {};

function begin(wish: SignOnWish) {
  remember(wishKey, { ...wish, invite: undefined }, "sessionStorage");
  return request<SignOnStartBody>("POST", "/sign-ons", wish, patiently());
}

/** Whoever came here from an invitation's link brings its code. */
export async function signOn(wish: SignOnWish): Promise<void> {
  const invite = wish.invite ?? /^\/invite\/([^/?]+)/.exec(wish.next ?? "")?.[1];
  location.assign((await begin({ ...wish, invite })).url);
}

export async function link(password?: string): Promise<void> {
  const { url, state } = await begin({ again: true });
  await request("PUT", "/me/identity", { state, password });
  location.assign(url);
}

export const finish = (answer: Partial<SignOnAnswer>) =>
  request<SignOnBody>("POST", "/logins/sign-on", answer, { ...patiently(), player: null });

export const unlink = (password: string) => request<void>("POST", "/me/identity/deletion", { password });

export const waysIn = () => request<WaysInBody>("GET", "/me/identity");
