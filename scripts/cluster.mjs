// `./run cluster`: PostgreSQL, NATS, three servers and Caddy on this machine, until Ctrl-C.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findService, Nats, Postgres, Service } from "./services.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const postgres = new Postgres();
const nats = new Nats();
const servers = [new Service(), new Service(), new Service()];
const caddy = new Service();
const caddyHome = mkdtempSync(join(tmpdir(), "tickhall-caddy-"));

async function startServer(server, flags) {
  const program = resolve(root, process.env.TICKHALL_BINARY ?? "build/tickhall");
  const started = server.launch([program, "serve", "--port", "0", ...flags], /listening on http:\/\/(\S+)\n/);
  server.child.stderr.pipe(process.stderr, { end: false });
  const [, address] = await started;
  console.log(`server ${server.child.pid} on http://${address}`);
  return address;
}

async function startCaddy(port, upstreams) {
  const file = join(caddyHome, "Caddyfile");
  writeFileSync(file, `{\nadmin off\ndefault_bind 127.0.0.1\n}\nimport "${root}docker/Caddyfile"\n`);
  const env = {
    PATH: process.env.PATH,
    HOME: caddyHome,
    TICKHALL_PUBLIC_URL: `http://:${port}`,
    TICKHALL_UPSTREAM: upstreams.join(" "),
  };
  await caddy.launch([findService("caddy"), "run", "--config", file], /serving initial configuration/, { env });
}

/** Caddy would say so only at the end of a long log. */
async function checkFree(port) {
  const trial = createServer().listen(Number(port), "127.0.0.1");
  await once(trial, "listening").catch(({ code }) => {
    throw new Error(`Cannot listen on port ${port} (${code}): choose another with --port.`);
  });
  await once(trial.close(), "close");
}

async function run() {
  const { port = "8080" } = parseArgs({ options: { port: { type: "string" } } }).values;
  if (!/^[1-9]\d*$/.test(port)) throw new Error("--port must be a number above 0.");
  await checkFree(port);
  const stopped = new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  });
  await Promise.all([postgres.start(), nats.start()]);
  const shared = ["--database", postgres.createDatabase(), "--bus", nats.url, "--trusted-proxy", "127.0.0.1"];
  console.log(`To add a server: build/tickhall serve --port 0 ${shared.join(" ")}`);
  await startCaddy(port, await Promise.all(servers.map((server) => startServer(server, shared))));
  console.log(`listening on http://127.0.0.1:${port}\nCtrl-C stops it all, and removes its data.`);
  await stopped;
}

try {
  await run();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await Promise.all([caddy.end("SIGKILL"), ...servers.map((server) => server.end("SIGTERM"))]);
  await Promise.all([postgres.remove(), nats.kill()]);
  rmSync(caddyHome, { recursive: true, force: true });
}
