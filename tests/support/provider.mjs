// An OpenID Connect provider that a test can make wrong or slow. It holds the client to its secret and to PKCE.
import { constants, createHash, createHmac, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { text } from "node:stream/consumers";
import { serveOnLoopback } from "./loopback.mjs";

export const clientId = "the hall";
export const clientSecret = "hush:100%+secret";

const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");

export function newKey(alg = "ES256") {
  const pair =
    alg === "ES256"
      ? generateKeyPairSync("ec", { namedCurve: "P-256" })
      : generateKeyPairSync("rsa", { modulusLength: 2048 });
  const kid = randomUUID();
  const padding = alg === "PS256" ? { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: 32 } : {};
  return {
    header: { alg, kid },
    jwk: { ...pair.publicKey.export({ format: "jwk" }), kid, use: "sig" },
    sign: (bytes) => sign("sha256", bytes, { key: pair.privateKey, dsaEncoding: "ieee-p1363", ...padding }),
  };
}

/** Whoever reads the key set can sign with it. */
export const sharedKey = {
  header: { alg: "HS256" },
  jwk: { kty: "oct", k: Buffer.alloc(32, "k").toString("base64url") },
  sign: (bytes) => createHmac("sha256", Buffer.alloc(32, "k")).update(bytes).digest(),
};

export const noKey = { header: { alg: "none" }, sign: () => Buffer.alloc(0) };

export function signToken(key, claims) {
  const signed = `${encode(key.header)}.${encode(claims)}`;
  return `${signed}.${key.sign(Buffer.from(signed)).toString("base64url")}`;
}

export class Provider {
  /** The published keys. The first signs. */
  keys = [newKey()];
  /** Laid over its configuration. */
  configuration = {};
  /** By path, what answers in its place. */
  instead = {};
  /** The path of each request so far. */
  calls = [];
  codes = new Map();

  static async start(certificate = undefined) {
    const provider = new Provider();
    return Object.assign(provider, await serveOnLoopback((...exchange) => provider.answer(...exchange), certificate));
  }

  get flags() {
    return ["--oidc-issuer", this.url, "--oidc-client-id", clientId, "--oidc-client-secret", clientSecret];
  }

  /** Somebody signs in at this address. Returns the query that they come back with. */
  authorize(url, claims, key = this.keys[0]) {
    const asked = Object.fromEntries(new URL(url).searchParams);
    const now = Math.floor(Date.now() / 1000);
    const usual = { iss: this.url, aud: asked.client_id, nonce: asked.nonce, iat: now, exp: now + 300 };
    const code = randomUUID();
    this.codes.set(code, { asked, token: signToken(key, { ...usual, ...claims }) });
    return { code, state: asked.state, iss: this.url };
  }

  redeem(form, authorization = "") {
    const basic = Buffer.from(authorization.slice("Basic ".length), "base64").toString().split(":");
    const [id, secret] = this.configuration.token_endpoint_auth_methods_supported
      ? [form.get("client_id"), form.get("client_secret")]
      : basic.map(decodeURIComponent);
    if (id !== clientId || secret !== clientSecret) return [401, { error: "invalid_client", secret }];
    const { asked, token } = this.codes.get(form.get("code")) ?? {};
    this.codes.delete(form.get("code"));
    const challenge = createHash("sha256").update(form.get("code_verifier")).digest("base64url");
    const right = asked?.code_challenge === challenge && asked.redirect_uri === form.get("redirect_uri");
    return right ? [200, { id_token: token, access_token: "opaque" }] : [400, { error: "invalid_grant" }];
  }

  async answer(request, response) {
    const { url } = this;
    this.calls.push(request.url);
    const form = new URLSearchParams(await text(request));
    if (this.instead[request.url]) return this.instead[request.url](response);
    const endpoints = { authorization_endpoint: `${url}/auth?tenant=1`, token_endpoint: `${url}/token` };
    const [status, body] = {
      "/.well-known/openid-configuration": () => [
        200,
        { issuer: url, jwks_uri: `${url}/keys`, ...endpoints, ...this.configuration },
      ],
      "/keys": () => [
        200,
        { keys: [{ kty: "OKP", crv: "Ed25519" }, { kid: "of no type" }, ...this.keys.map(({ jwk }) => jwk)] },
      ],
      "/token": () => this.redeem(form, request.headers.authorization),
    }[request.url]?.() ?? [404, {}];
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  }
}
