import { request } from "../../net/api";
import type { SignOnAnswer, SignOnBody, SignOnStartBody, SignOnWish, WaysInBody } from "../../protocol/http";

/** The server may have to ask a slow provider several things. */
const patiently = () => ({ signal: AbortSignal.timeout(45_000) });

const begin = (wish: SignOnWish) => request<SignOnStartBody>("POST", "/sign-ons", wish, patiently());

export async function signOn(wish: SignOnWish): Promise<void> {
  location.assign((await begin(wish)).url);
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
