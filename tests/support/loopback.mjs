import { once } from "node:events";
import { createServer } from "node:http";

/** An HTTP server on a free port of this machine. */
export async function serveOnLoopback(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
