import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";

/** An HTTP server on a free port of this machine. With a certificate it speaks HTTPS. */
export async function serveOnLoopback(handle, certificate = undefined) {
  const server = (certificate ? https : http).createServer({ ...certificate }, handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `${certificate ? "https" : "http"}://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** One that signs itself. `file` is what a client must trust. */
export function makeCertificate(folder) {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem";
  const certify = `req -x509 ${key} -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:loopback.test`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "pipe" });
  const file = join(folder, "cert.pem");
  return { file, cert: readFileSync(file), key: readFileSync(join(folder, "key.pem")) };
}
