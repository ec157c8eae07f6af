import { expect } from "../support/fixtures";
import { moveOnce } from "../support/play";
import { nginxExample, proxyKinds, test } from "../support/proxy";

/** Caddy has no such limit for a WebSocket, and gets the same wait. */
const idleLimitMs = 1000 * Number(/proxy_read_timeout (\d+)s;/.exec(nginxExample)[1]);

for (const proxyKind of proxyKinds) {
  test.describe(`through ${proxyKind}`, () => {
    test.use({ proxyKind });

    test("a player who thinks for longer than the idle limit keeps their socket", async ({ proxy }) => {
      const { Cookie } = await proxy.guest();
      const match = await (await proxy.connect({ Cookie })).start("2048");
      const heard = match.socket.received.length;
      await new Promise((done) => setTimeout(done, idleLimitMs * 1.25));
      expect(match.socket.received, "only pings kept it open").toHaveLength(heard);
      expect((await moveOnce(match)).state.moves).toBe(1);
    });
  });
}
