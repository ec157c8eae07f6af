import { expect } from "@playwright/test";
import { CookieJar } from "./cookie-jar";
import { Provider } from "./provider.mjs";
import type { Server } from "./server";

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
export async function useProvider({}, use) {
  const provider = await Provider.start();
  await use(provider);
  provider.close();
}

/** A browser that signs in through the API, as the page does. */
export class Visitor extends CookieJar {
  constructor(private readonly provider: Provider) {
    super();
  }

  async begin(server: Server, wish = {}) {
    const answer = await this.request(server, "POST", "/sign-ons", wish);
    expect(answer.status, answer.text).toBe(201);
    return answer.body;
  }

  finish(server: Server, query: object) {
    return this.request(server, "POST", "/logins/sign-on", query);
  }

  async signOn(server: Server, claims: object, wish = {}, key = undefined) {
    return this.finish(server, this.provider.authorize((await this.begin(server, wish)).url, claims, key));
  }

  /** Returns the first answer that is a refusal, or else the last. */
  async link(server: Server, sub: string, password?: string) {
    const { url, state } = await this.begin(server);
    const asked = await this.request(server, "PUT", "/me/identity", { state, password });
    return asked.status === 204 ? this.finish(server, this.provider.authorize(url, { sub })) : asked;
  }
}
