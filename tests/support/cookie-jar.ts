import type { Server } from "./server";

/** The cookies of one browser for one host. Like a browser, it gives them to every port, the oldest first. */
export class CookieJar {
  readonly cookies = new Map<string, { value: string; lasting: boolean }>();

  get header() {
    return { Cookie: [...this.cookies].map(([name, { value }]) => `${name}=${value}`).join("; ") };
  }

  async request(server: Server, method: string, path: string, body?: unknown, headers = {}) {
    const answer = await server.anonymous().request(method, path, body, { ...this.header, ...headers });
    for (const line of answer.headers["set-cookie"] ?? []) {
      const [, name, value] = /^(\w+)=(\w*);/.exec(line);
      if (line.includes("Max-Age=0")) this.cookies.delete(name);
      else this.cookies.set(name, { value, lasting: line.includes("Max-Age") });
    }
    return answer;
  }

  /** Posts to a route that gives a login, and returns its player. */
  async enter(server: Server, path: string, body?: unknown) {
    const answer = await this.request(server, "POST", path, body);
    if (answer.status !== 201) throw new Error(`POST ${path} answered ${answer.status}: ${answer.text}`);
    return answer.body.player;
  }

  /** Undefined if nobody is logged in. */
  async player(server: Server) {
    return (await this.request(server, "GET", "/me")).body.player;
  }

  logOut(server: Server) {
    return this.request(server, "DELETE", "/logins/current");
  }

  closeBrowser() {
    for (const [name, { lasting }] of this.cookies) if (!lasting) this.cookies.delete(name);
  }
}
