import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Passes on what `from` sends, and its end, in order and each `delayMs` after it came, or once `isOpen` resolves. */
function pipeLate(from: Socket, to: Socket, delayMs: number, isOpen: () => Promise<void>) {
  let queue = Promise.resolve();
  function later(deliver: () => void) {
    const due = performance.now() + delayMs;
    queue = queue.then(async () => {
      // A timer may fire a little early.
      while (performance.now() < due) await sleep(due - performance.now());
      await isOpen();
      if (to.writable) deliver();
    });
  }
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.end()));
  // A reset, or a server that is down, also ends in "close".
  from.on("error", () => {});
}

/**
 * A distant link to a port of this machine. It works on TCP, so it delays HTTP and WebSocket messages alike.
 * Its own port stays open while the server restarts.
 */
export async function startRelay(port: number, roundTripMs: number) {
  const sockets = new Set<Socket>();
  let open = Promise.resolve();
  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: "127.0.0.1", port, noDelay: true });
    for (const socket of [browser, server]) sockets.add(socket.on("close", () => sockets.delete(socket)));
    pipeLate(browser, server, roundTripMs / 2, () => open);
    pipeLate(server, browser, roundTripMs / 2, () => open);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    /** Holds all traffic while `work` runs, and closes nothing, as when a phone loses its signal. */
    async whileCut(work: () => Promise<unknown>) {
      const cut = work();
      open = cut.then(
        () => {},
        () => {},
      );
      await cut;
    },
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
