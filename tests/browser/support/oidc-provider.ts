import { generateKeyPairSync } from "node:crypto";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { serveOnLoopback } from "../../support/loopback.mjs";

const client = { client_id: "hall", client_secret: "hush:100%+secret" };

/** In place of the package's own pages, which fetch a font from another host. */
const form = `<!doctype html><title>Provider</title><form method="post"><input name="user" aria-label="User">
  <button>Sign in</button><button name="refuse" value="1">Refuse</button></form>`;

async function interact(provider, request, response) {
  if (request.method === "GET") return response.writeHead(200, { "Content-Type": "text/html" }).end(form);
  const typed = new URLSearchParams(await text(request));
  if (typed.has("refuse")) return provider.interactionFinished(request, response, { error: "access_denied" });
  const accountId = typed.get("user");
  const grant = new provider.Grant({ accountId, clientId: client.client_id });
  grant.addOIDCScope("openid profile");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

/** The real `oidc-provider`. It has a client once `register` has been told where the hall is. */
export async function startOidcProvider() {
  let provider: Provider;
  const { url, close } = await serveOnLoopback((request, response) =>
    request.url.startsWith("/interaction/")
      ? interact(provider, request, response)
      : provider.callback()(request, response),
  );
  function register(site: string) {
    provider = new Provider(url, {
      clients: [{ ...client, redirect_uris: [`${site}/login/sign-on`] }],
      jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["for tests"] },
      claims: { openid: ["sub"], profile: ["name"] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: sub.toUpperCase() }) }),
      renderError: (context, error) => Object.assign(context, { body: error }),
    });
  }
  const flags = `--oidc-issuer ${url} --oidc-client-id ${client.client_id} --oidc-client-secret ${client.client_secret}`;
  return { flags, register, close };
}
