import { command, firstAdminLink, makeAdmin, secretOf } from "../support/admins";
import { dump, sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { tickhall } from "../support/program";
import { clientId, clientSecret, newKey, noKey, type Provider, sharedKey } from "../support/provider.mjs";
import { password, Server } from "../support/server";
import { useProvider, Visitor } from "../support/sign-on";

type Start = (...flags: string[]) => Promise<Server>;

const test = base.extend<{ provider: Provider; start: Start }>({
  provider: useProvider,
  /** Starts the hall, in place of any earlier run. */
  start: async ({ provider, folder }, use) => {
    let server: Server | undefined;
    await use(async (...flags) => {
      await server?.stop();
      server = new Server(`${folder}/data`, [...provider.flags, ...flags]);
      await server.start();
      return server;
    });
    await server?.stop();
    expect(server?.log).not.toContain("hush");
  },
});

const discovery = "/.well-known/openid-configuration";
const cause = ({ status, body }) => `${status} ${body?.error?.key}`;
const ageLogins = (server) => sql(server, "UPDATE logins SET created_at = created_at - 601000");

test("the first login makes an account with a free name or takes over the guest, and only the subject counts", async ({
  start,
  provider,
}) => {
  const server = await start();
  expect(provider.calls).toEqual([]);
  const signOn = async (claims) => (await new Visitor(provider).signOn(server, claims)).body.player;
  const withPassword = await server.account("Anna");
  const anna = await signOn({ sub: "1", name: "Anna", email: "anna@example.org" });
  expect(anna.name).toBe("Anna 2");
  expect(anna.id).not.toBe(withPassword.player.id);
  expect(await signOn({ sub: "1", name: "Renamed" })).toEqual(anna);
  expect((await signOn({ sub: "2", name: "Anna", email: "anna@example.org" })).name).toBe("Anna 3");
  expect((await signOn({ sub: "3", preferred_username: "ben@example.org", name: "李雷" })).name).toBe("李雷");
  const unfit = { preferred_username: "Admin", name: "fuck", given_name: "x".repeat(600) };
  expect((await signOn({ sub: "4", ...unfit })).name).toMatch(/^Player \d+$/);

  for (const [sub, bring_guest, fate] of [
    ["5", true, "becomes"],
    ["1", true, "merges"],
    ["6", false, "stays"],
  ]) {
    const visitor = new Visitor(provider);
    const guest = await server.guest();
    const { match } = await finish2048(guest);
    visitor.cookies.set("tickhall_login", { value: guest.token, lasting: true });
    const { body } = await visitor.signOn(server, { sub }, { bring_guest, remember: false, next: "/daily?day=1" });
    expect(body.next).toBe("/daily?day=1");
    expect(await visitor.player(server)).toEqual(body.player);
    expect(body.player.id === guest.player.id).toBe(fate === "becomes");
    const { results, identities } = (await visitor.request(server, "GET", "/me/export")).body;
    expect(results.map((result) => result.match)).toEqual(bring_guest ? [match] : []);
    expect(identities).toMatchObject([{ issuer: provider.url, subject: sub }]);
    visitor.closeBrowser();
    expect(await visitor.player(server)).toEqual(bring_guest ? undefined : guest.player);
  }

  await tickhall(["player", "ban", anna.id, "--data", server.dataFolder]);
  expect(cause(await new Visitor(provider).signOn(server, { sub: "1" }))).toBe("403 banned");
  expect(dump(server)).not.toMatch(/hush|example\.org/);
});

test("a state or a code is good once, in its own browser and time, and through a restart", async ({
  start,
  provider,
}) => {
  const server = await start();
  const [anna, other] = [new Visitor(provider), new Visitor(provider)];
  const visit = async (visitor) => provider.authorize((await visitor.begin(server)).url, { sub: "1" });
  const [first, second, third, late, foreign] = [
    await visit(anna),
    await visit(anna),
    await visit(anna),
    await visit(anna),
    await visit(other),
  ];
  sql(server, `UPDATE sign_ons SET created_at = created_at - 901000 WHERE state = '${late.state}'`);
  for (const [query, wanted] of [
    [foreign, "400 sign_on_elsewhere"],
    [{ ...first, state: "\0" }, "400 sign_on_elsewhere"],
    [late, "400 sign_on_spent"],
    [{ ...second, code: foreign.code }, "400 sign_on_bad_code"],
    [second, "400 sign_on_spent"],
    [{ ...first, iss: "https://other.example" }, "400 sign_on_other_issuer"],
    [{ state: first.state, error: "access_denied" }, "400 sign_on_denied"],
  ]) {
    expect(cause(await anna.finish(server, query))).toBe(wanted);
  }
  expect(sql(server, "SELECT count(*) FROM logins")).toBe("0");

  await server.restart();
  const cookies = anna.header;
  expect((await anna.finish(server, first)).status).toBe(201);
  expect(cause(await server.anonymous().post("/logins/sign-on", first, cookies))).toBe("400 sign_on_spent");
  expect(cause(await anna.finish(server, { ...third, code: first.code }))).toBe("400 sign_on_bad_code");
  for (const next of ["https://other.example", "//other.example", "/\\other.example", "/\t/other.example", ""]) {
    expect(cause(await anna.request(server, "POST", "/sign-ons", { next }))).toBe("400 sign_on_bad_next");
  }
});

test("an answer must name its issuer if the provider says that its answers do", async ({ start, provider }) => {
  const visitor = new Visitor(provider);
  const visit = async (server) => provider.authorize((await visitor.begin(server)).url, { sub: "1" });
  let server = await start();
  expect((await visitor.finish(server, { ...(await visit(server)), iss: undefined })).status).toBe(201);

  provider.configuration = { authorization_response_iss_parameter_supported: true };
  server = await start();
  const { state, code, iss } = await visit(server);
  provider.calls.length = 0;
  for (const query of [
    { state, code },
    { state, error: "access_denied" },
    { state, code, iss: `${iss}/` },
  ]) {
    expect(cause(await visitor.finish(server, query))).toBe("400 sign_on_other_issuer");
  }
  expect(provider.calls).toEqual([]);
  expect((await visitor.finish(server, { state, code, iss })).status).toBe(201);
});

test("an ID token must be signed by a key of today, for this client and this sign-in", async ({ start, provider }) => {
  const server = await start();
  const signOn = (claims, key = undefined) => new Visitor(provider).signOn(server, { sub: "1", ...claims }, {}, key);
  const [old] = provider.keys;
  provider.keys.push(sharedKey);
  const now = Date.now() / 1000;
  for (const [claims, key] of [
    [{}, noKey],
    [{}, sharedKey],
    [{}, { ...old, sign: () => "A===" }],
    [{}, { ...newKey(), header: old.header }],
    [{}, { ...old, header: { ...old.header, crit: ["expires"], expires: 1 } }],
    [{}, { ...old, header: { ...old.header, crit: [] } }],
    [{ iss: `${provider.url}/` }],
    [{ aud: "another" }],
    [{ aud: undefined }],
    [{ aud: [clientId, "another"] }],
    [{ azp: "another" }],
    [{ exp: now - 600 }],
    [{ exp: undefined }],
    [{ nbf: now + 600 }],
    [{ nbf: now, iat: now + 600 }],
    [{ nbf: now, iat: undefined }],
    [{ nonce: "another" }],
    [{ nonce: undefined }],
    [{ sub: "" }],
    [{ sub: "1\0" }],
  ]) {
    expect(cause(await signOn(claims, key)), JSON.stringify([claims, key?.header])).toBe("502 provider_wrong");
  }
  expect(sql(server, "SELECT count(*) FROM logins")).toBe("0");

  provider.calls.length = 0;
  expect((await signOn({ aud: [clientId, "another"], azp: clientId, exp: now + 60.5 })).status).toBe(201);
  expect(provider.calls).toEqual(["/token"]);
  const rsa = newKey("RS256");
  for (const keys of [[rsa], [newKey("PS256"), rsa]]) {
    provider.keys = keys;
    expect((await signOn({ aud: [clientId] })).status).toBe(201);
  }
  expect((await signOn({}, { ...rsa, header: { alg: "RS256", expires: 1 } })).status).toBe(201);
  expect(cause(await signOn({}, old))).toBe("502 provider_wrong");
  provider.keys = [{ ...old, jwk: { ...old.jwk, x: "A===" } }];
  expect(cause(await signOn({}))).toBe("502 provider_wrong");
});

test("a provider that is down, wrong or slow is named, and holds up neither play nor a stop", async ({
  start,
  provider,
}) => {
  const visitor = new Visitor(provider);
  let server = await start("--oidc-client-secret", "hush, but wrong");
  const begin = () => visitor.request(server, "POST", "/sign-ons", {});
  for (const [answer, wanted] of [
    [(response) => response.destroy(), "502 provider_away"],
    [(response) => response.writeHead(503).end(), "502 provider_away"],
    [(response) => response.end(" ".repeat(2 << 20)), "502 provider_away"],
    [(response) => response.end("<html>"), "502 provider_wrong"],
    [(response) => response.writeHead(302, { Location: `${provider.url}/elsewhere` }).end(), "502 provider_wrong"],
  ]) {
    provider.instead[discovery] = answer;
    expect(cause(await begin())).toBe(wanted);
  }
  provider.instead = {};
  for (const wrong of [{ issuer: `${provider.url}/` }, { authorization_endpoint: "javascript:alert(1)" }]) {
    provider.configuration = wrong;
    expect(cause(await begin())).toBe("502 provider_wrong");
  }
  expect(new Set(provider.calls)).toEqual(new Set([discovery]));
  provider.configuration = { token_endpoint_auth_methods_supported: ["client_secret_post"] };
  expect(cause(await visitor.signOn(server, { sub: "1" }))).toBe("502 provider_wrong");
  await expect.poll(() => server.log).toMatch(/--oidc-issuer must match exactly.*invalid_client/s);
  expect(server.log).not.toContain("hush");

  server = await start();
  expect((await visitor.signOn(server, { sub: "1" })).status).toBe(201);
  provider.instead["/token"] = () => {};
  const slow = visitor.signOn(server, { sub: "1" });
  await finish2048(await server.account("Ben"));
  expect(cause(await slow)).toBe("502 provider_away");

  provider.calls.length = 0;
  const cut = visitor.signOn(server, { sub: "1" }).catch(() => {});
  await expect.poll(() => provider.calls).toContain("/token");
  expect(await server.stopInTime()).toBe(0);
  await cut;
});

test("an account links and unlinks with its password, but never loses its last way in", async ({ start, provider }) => {
  const server = await start();
  const [anna, ben, elsewhere] = [new Visitor(provider), new Visitor(provider), new Visitor(provider)];
  const player = await anna.enter(server, "/accounts", { name: "Anna", password });
  const unlink = (visitor, password) => visitor.request(server, "POST", "/me/identity/deletion", { password });
  await ben.signOn(server, { sub: "ben", name: "Ben" });

  expect(cause(await unlink(anna, password))).toBe("409 not_linked");
  expect((await anna.link(server, "anna")).body.error.code).toBe("bad_request");
  expect(cause(await anna.link(server, "anna", "wrong password"))).toBe("403 wrong_password");
  expect(cause(await anna.link(server, "ben", password))).toBe("409 identity_taken");
  const { url, state } = await anna.begin(server);
  await anna.request(server, "PUT", "/me/identity", { state, password });
  await anna.logOut(server);
  expect(cause(await anna.finish(server, provider.authorize(url, { sub: "anna" })))).toBe("409 other_player");
  await anna.enter(server, "/logins", { name: "Anna", password });
  expect((await anna.link(server, "anna", password)).body.player).toEqual(player);
  expect(cause(await anna.link(server, "third", password))).toBe("409 already_linked");
  expect((await elsewhere.signOn(server, { sub: "anna" })).body.player).toEqual(player);
  expect((await unlink(anna, password)).status).toBe(204);
  expect([await anna.player(server), await elsewhere.player(server)]).toEqual([player, undefined]);
  expect((await elsewhere.signOn(server, { sub: "anna" })).body.player.id).not.toBe(player.id);

  expect((await ben.request(server, "GET", "/me/identity")).body).toEqual({ linked: true, password: false });
  expect(cause(await unlink(ben, password))).toBe("409 last_way_in");
  expect(cause(await server.anonymous().post("/logins", { name: "Ben", password: "" }))).toBe("401 wrong_login");
  const setPassword = () => ben.request(server, "PUT", "/me/password", { new_password: password });
  ageLogins(server);
  expect(cause(await setPassword())).toBe("403 login_too_old");
  await ben.signOn(server, { sub: "ben" });
  expect((await setPassword()).status).toBe(204);
  expect((await setPassword()).body.error.code).toBe("bad_request");
  expect((await unlink(ben, password)).status).toBe(204);
});

test("whoever gets a stolen account back is rid of the thief's identity", async ({ start, provider }) => {
  const server = await start();
  const admin = await makeAdmin(server);
  const { player, recovery_code } = (await server.anonymous().post("/accounts", { name: "Anna", password })).body;
  const logsInAs = async (sub) => (await new Visitor(provider).signOn(server, { sub })).body.player.id;
  async function useLoginLink({ id }) {
    const link = secretOf((await admin.post(`/admin/players/${id}/login-link`)).body.path);
    expect((await server.anonymous().post("/logins/link", { link, new_password: password })).status).toBe(201);
  }
  const waysBack = {
    recovery: () => server.anonymous().post("/recoveries", { name: "Anna", recovery_code, new_password: password }),
    link: () => useLoginLink(player),
    shell: () => command(server, "player", "reset-password", "Anna"),
  };
  for (const [way, takeBack] of Object.entries(waysBack)) {
    const thief = new Visitor(provider);
    await thief.enter(server, "/logins", { name: "Anna", password });
    expect((await thief.link(server, way, password)).status).toBe(201);
    await takeBack();
    expect(await logsInAs(way), way).not.toBe(player.id);
  }

  const id = await logsInAs("never had a password");
  await useLoginLink({ id });
  expect(await logsInAs("never had a password")).toBe(id);
});

test("the first admin's link is an invitation until there is an admin", async ({ start, provider }) => {
  const server = await start("--access", "members", "--oidc-only");
  const link = secretOf(await firstAdminLink(server));
  const anna = new Visitor(provider);
  expect((await anna.signOn(server, { sub: "anna" }, { invite: link })).status).toBe(201);
  expect((await anna.request(server, "POST", "/first-admin", { link })).status).toBe(204);
  expect(cause(await server.anonymous().post("/guests", { invite: link }))).toBe("403 invite_unknown");
});

test("in place of passwords and behind a closed door, an account is still made, linked and deleted", async ({
  start,
  provider,
}) => {
  let server = await start("--access", "open");
  const [anna, ben] = [new Visitor(provider), new Visitor(provider)];
  await anna.enter(server, "/accounts", { name: "Anna", password });
  sql(server, "UPDATE players SET admin = 1");

  server = await start("--access", "members");
  expect((await ben.signOn(server, { sub: "ben" })).body.error.code).toBe("not_invited");
  const { code: invite } = (await anna.request(server, "POST", "/admin/invites", {})).body;
  const { player } = (await ben.signOn(server, { sub: "ben" }, { invite })).body;
  expect(player.name).toMatch(/^Player/);
  expect((await new Visitor(provider).signOn(server, { sub: "ben" })).body.player).toEqual(player);

  server = await start("--access", "members", "--oidc-members", "--oidc-only");
  for (const [method, path] of [
    ["POST", "/accounts"],
    ["POST", "/logins"],
    ["POST", "/recoveries"],
    ["PUT", "/me/password"],
    ["POST", "/me/recovery-code"],
  ]) {
    const answer = await anna.request(server, method, path, { name: "Anna", password, new_password: password });
    expect(cause(answer), path).toBe("403 passwords_off");
  }
  ageLogins(server);
  expect((await anna.link(server, "anna", password)).status).toBe(201);
  expect(cause(await anna.request(server, "POST", "/me/identity/deletion", { password }))).toBe("409 last_way_in");

  expect(cause(await ben.request(server, "POST", "/me/deletion", {}))).toBe("403 login_too_old");
  await ben.signOn(server, { sub: "ben" });
  expect((await ben.request(server, "POST", "/me/deletion", {})).status).toBe(204);
  await server.restart();
  await expect.poll(() => sql(server, "SELECT subject FROM identities")).toBe("anna");
  expect((await ben.signOn(server, { sub: "ben" })).body.player.id).not.toBe(player.id);
});

test("without the flags there is none, and wrong flags are refused without the secret", async ({ server }) => {
  expect(cause(await server.anonymous().post("/sign-ons", {}))).toBe("404 no_provider");
  const env = { TICKHALL_OIDC_CLIENT_SECRET: clientSecret };
  for (const [flags, wanted, says] of [
    [[], 2, "need --oidc-issuer"],
    [["--oidc-issuer", "id.example.org"], 2, "must be an address"],
    [["--oidc-issuer", server.url], 2, "needs --oidc-client-id"],
    [["--help"], 0, "TICKHALL_OIDC_CLIENT_SECRET"],
  ]) {
    const { status, stdout, stderr } = await tickhall(["serve", ...flags], { env });
    expect([status, stdout + stderr]).toEqual([wanted, expect.stringContaining(says)]);
    expect(stdout + stderr).not.toContain(clientSecret);
  }
});
