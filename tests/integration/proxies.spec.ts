import { once } from "node:events";
import { request } from "node:http";
import { send } from "../support/client";
import { expect } from "../support/fixtures";
import { metric } from "../support/monitoring";
import { scoreAbove } from "../support/play";
import { proxyKinds, test } from "../support/proxy";

/** Of guests from one address. */
const burst = 120;

/** How many guests `post` makes before one is refused, each claiming another address. */
async function guestsUntilLimited(post) {
  for (let made = 0; made < 5 * burst; made++) {
    const status = await post({ "X-Forwarded-For": `192.0.2.${made % 250}` });
    if (status === 429) return made;
    expect(status).toBe(201);
  }
  throw new Error("The claimed addresses were believed");
}

for (const proxyKind of proxyKinds) {
  test.describe(`through ${proxyKind}, on a port other than 443`, () => {
    test.use({ proxyKind });

    test("a guest gets the page and a Secure cookie, and plays a match", async ({ proxy }) => {
      expect((await proxy.send("GET", "/")).headers["content-type"]).toContain("text/html");
      const { Cookie, attributes } = await proxy.guest();
      expect(attributes).toEqual(expect.arrayContaining(["Secure", "HttpOnly"]));

      const match = await (await proxy.connect({ Cookie })).start("2048");
      await scoreAbove(match, 0);
      expect((await match.resign()).ranked).toBe(true);
      await expect(proxy.connect({ Cookie, Origin: `https://${proxy.url.hostname}` })).rejects.toThrow("403");
    });

    test("an address is believed from the proxy, and from nobody else", async ({ proxy, server }) => {
      const proxied = (from) => async (headers) =>
        (await proxy.send("POST", "/api/v1/guests", { headers, from })).status;
      const direct = (localAddress) => async (headers) => {
        const sent = request(`${server.url}/api/v1/guests`, { method: "POST", headers, localAddress, agent: false });
        const [response] = await once(sent.end(), "response");
        return response.resume().statusCode;
      };
      // Were the proxy's own address counted, the second would find the burst spent.
      for (const post of [proxied("127.0.0.2"), proxied("127.0.0.3"), direct("127.0.0.4")]) {
        expect(await guestsUntilLimited(post)).toBeGreaterThanOrEqual(burst);
      }
    });

    test("the metrics are not public, however their path is spelt", async ({ proxy, server }) => {
      expect((await send(server.url, "GET", "/metrics")).status).toBe(200);
      const spellings = [
        "/metrics",
        "/metrics/",
        "/metrics?a=b",
        "//metrics",
        "/%6detrics",
        "/./metrics",
        "//metrics//",
      ];
      for (const path of spellings) {
        const answer = await proxy.send("GET", path);
        expect(answer.status, path).toBe(404);
        // Tickhall's own 404 would show that the proxy had passed it on.
        expect(answer.text, path).not.toMatch(/tickhall|not_found/i);
      }
    });

    test("no idle connection is kept, so no request can meet its close", async ({ proxy, server }) => {
      await proxy.guest();
      await expect.poll(() => metric(server, "http_connections"), "only the one that asks").toBe(1);
    });

    test("a level file of the largest size gets through", async ({ proxy }) => {
      const { Cookie } = await proxy.guest();
      const body = "#####\n#@$.#\n#####\n\n".padEnd(4 * 1024 * 1024, "Notes on the level. ");
      const answer = await proxy.send("POST", "/api/v1/levels?game=sokoban", { headers: { Cookie }, body });
      expect(answer.status, answer.text).toBe(201);
    });

    test("a match goes on after the server restarts", async ({ proxy, server }) => {
      const { Cookie } = await proxy.guest();
      const match = await (await proxy.connect({ Cookie })).start("2048");
      await scoreAbove(match, 0);
      await server.restart();
      expect(await match.socket.closed).toBe(1001);
      expect((await (await proxy.connect({ Cookie })).join(match.id)).latest.state).toEqual(match.latest.state);
    });
  });
}
