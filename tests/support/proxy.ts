import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { servicePath } from "../../scripts/services.mjs";
import { test as base, expect } from "./fixtures";
import { repository } from "./program";
import { Socket } from "./socket";

/** No authority certifies a name under .localhost, so Caddy asks none. */
const name = "hall.localhost";
/** No other test listens here, so a port that is free stays so until the proxy takes it. */
const address = "127.0.0.80";

export const nginxExample = readFileSync(join(repository, "packaging/nginx.conf"), "utf8");

export async function freePort() {
  const listener = createServer().listen(0, address);
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Each writes its files into `folder`, around the configuration that we ship, and says how to start. */
const setups = {
  caddy(folder: string, url: URL, upstream: string) {
    const options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"];
    const caddyfile = ["{", ...options, `default_bind ${address}`, "}", `import "${repository}docker/Caddyfile"`];
    writeFileSync(join(folder, "Caddyfile"), `${caddyfile.join("\n")}\n`);
    return {
      args: ["run", "--config", join(folder, "Caddyfile")],
      env: { TICKHALL_PUBLIC_URL: url.origin, TICKHALL_UPSTREAM: upstream },
      authority: join(folder, ".local/share/caddy/pki/authorities/local/root.crt"),
    };
  },

  nginx(folder: string, url: URL, upstream: string) {
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
    const certify = `req -x509 ${key} -out fullchain.pem -subj /CN=${name} -addext subjectAltName=DNS:${name}`;
    execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "pipe" });
    const site = nginxExample
      .replaceAll("/etc/letsencrypt/live/games.example.org", folder)
      .replaceAll("games.example.org", name)
      .replace("listen 443", `listen ${address}:${url.port}`)
      .replace("127.0.0.1:8080", upstream);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
      http { access_log off; ${temporary.join(" ")}\n${site}}`,
    );
    return {
      args: ["-e", "stderr", "-p", folder, "-c", "nginx.conf"],
      env: {},
      authority: join(folder, "fullchain.pem"),
    };
  },
};

export const proxyKinds = Object.keys(setups);

/** A real Caddy or nginx with HTTPS, on loopback. Its certificate is checked, but trusted by nothing else. */
class ReverseProxy {
  log = "";
  private readonly child;
  private readonly closed;
  private readonly authority: string;

  constructor(
    kind: string,
    folder: string,
    readonly url: URL,
    upstream: string,
  ) {
    const { args, env, authority } = setups[kind](folder, url, upstream);
    this.authority = authority;
    this.child = spawn(kind, args, {
      env: { PATH: servicePath, HOME: folder, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.child.stderr.on("data", (said) => {
      this.log += said;
    });
    this.child.on("error", (error) => {
      this.log += `${error.message}. Has ./run test been run?`;
    });
    this.closed = new Promise((done) => this.child.on("close", done));
  }

  async ready() {
    const health = () =>
      this.send("GET", "/healthz").then(
        ({ status }) => status,
        (error) => `${error}\n${this.log}`,
      );
    await expect.poll(health, { intervals: [100], timeout: 60_000 }).toBe(200);
  }

  /** As a page of this site would send it. `from` is the loopback address that it comes from. */
  async send(method: string, path: string, { headers = {}, body = "", from = "127.0.0.2" } = {}) {
    const options = { ...this.route(from), method, path, headers: { Origin: this.url.origin, ...headers } };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url, options, resolve).on("error", reject).end(body);
    });
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }

  /** The login cookie of a new guest. */
  async guest() {
    const answer = await this.send("POST", "/api/v1/guests");
    expect(answer.status).toBe(201);
    const [Cookie, ...attributes] = answer.headers["set-cookie"][0].split("; ");
    return { Cookie, attributes };
  }

  connect(headers = {}) {
    const url = `wss://${this.url.host}/api/v1/ws`;
    return Socket.open(url, { Origin: this.url.origin, ...headers }, this.route("127.0.0.2"));
  }

  async stop() {
    this.child.kill("SIGKILL");
    await this.closed;
  }

  private route(localAddress: string) {
    const lookup = (_name, { all }, found) => (all ? found(null, [{ address, family: 4 }]) : found(null, address, 4));
    return { agent: false, ca: readFileSync(this.authority), localAddress, lookup };
  }
}

/** `proxy` stands before `server`, which has the flags that the manual gives. Choose one with `proxyKind`. */
export const test = base.extend<{ proxyKind: string; publicUrl: URL; proxy: ReverseProxy }>({
  proxyKind: ["caddy", { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  publicUrl: async ({}, use) => use(new URL(`https://${name}:${await freePort()}`)),

  flags: async ({ publicUrl }, use) => use(`--public-url ${publicUrl.origin} --trusted-proxy 127.0.0.1`),

  proxy: async ({ proxyKind, folder, publicUrl, server }, use, testInfo) => {
    const proxy = new ReverseProxy(proxyKind, folder, publicUrl, new URL(server.url).host);
    try {
      await proxy.ready();
      await use(proxy);
    } finally {
      await proxy.stop();
    }
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("proxy log", { body: proxy.log });
  },
});
