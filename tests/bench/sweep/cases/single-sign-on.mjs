import { password } from "../../server.mjs";

/** Gives the two requests that can follow, with the cookie that they need. */
async function begin(hall, client) {
  const response = await client.fetch("POST", "/sign-ons", {});
  const { url, state } = await response.json();
  const cookie = { Cookie: response.headers.get("set-cookie").split(";")[0] };
  async function send(method, path, body) {
    const answer = await client.fetch(method, path, body, cookie);
    if (!answer.ok) throw new Error(`${method} ${path} answered ${await answer.text()}`);
  }
  const name = hall.newName();
  return {
    askToLink: () => send("PUT", "/me/identity", { state, password }),
    finish: () => send("POST", "/logins/sign-on", hall.provider.authorize(url, { sub: name, name })),
  };
}

export default {
  "POST /sign-ons": ({ anybody }) => anybody.post("/sign-ons", {}),
  "POST /logins/sign-on": async (hall, time) => time((await begin(hall, hall.anybody)).finish),
  "GET /me/identity": ({ heavy }) => heavy.get("/me/identity"),
  "PUT /me/identity": async (hall, time) => time((await begin(hall, hall.heavy)).askToLink),
  async "POST /me/identity/deletion"(hall, time) {
    const { askToLink, finish } = await begin(hall, hall.heavy);
    await askToLink();
    await finish();
    await time(() => hall.heavy.post("/me/identity/deletion", { password }));
  },
};
