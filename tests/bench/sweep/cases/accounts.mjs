import { Client } from "../../client.mjs";
import { password } from "../../server.mjs";

async function logIn({ server, anybody }, { player }) {
  const { token } = await anybody.post("/logins", { name: player.name, password });
  return new Client(server, token, player);
}

/** Gives `use` the path of a new bot, and then deletes the bot. */
async function withBot(hall, use) {
  const path = `/me/bots/${(await hall.heavy.post("/me/bots", { name: hall.newName() })).player.id}`;
  await use(path);
  await hall.heavy.request("DELETE", path);
}

/** Times a request that ends the login which it comes with. */
const loggingOut = (path) => async (hall, time) => {
  const client = await logIn(hall, hall.players[2]);
  await time(() => client.request("DELETE", path));
};

export default {
  "GET /me": ({ heavy }) => heavy.get("/me"),
  async "GET /me/export, all its parts"({ heavy }) {
    let { next } = await heavy.get("/me/export");
    while (next) ({ next } = await heavy.get(`/me/export?cursor=${encodeURIComponent(next)}`));
  },
  "POST /guests": ({ server }) => server.guest(),
  "POST /accounts": (hall) => hall.server.account(hall.newName()),
  "POST /logins": (hall) => logIn(hall, hall.heavy),
  "DELETE /logins/current": loggingOut("/logins/current"),
  "DELETE /logins": loggingOut("/logins"),
  "PUT /me/password": ({ heavy }) => heavy.request("PUT", "/me/password", { password, new_password: password }),
  "POST /me/recovery-code": ({ heavy }) => heavy.post("/me/recovery-code", { password }),
  async "POST /recoveries"(hall, time) {
    const name = hall.newName();
    const { recovery_code } = await hall.anybody.post("/accounts", { name, password });
    await time(() => hall.anybody.post("/recoveries", { name, recovery_code, new_password: password }));
  },
  "PUT /me/name": async (hall) =>
    Object.assign(hall.heavy, await hall.heavy.request("PUT", "/me/name", { name: hall.newName() })),
  "PUT /me/look": ({ heavy }) => heavy.request("PUT", "/me/look", { colour: 3, pattern: 5 }),
  "GET /me/bots": (hall, time) => withBot(hall, () => time(() => hall.heavy.get("/me/bots"))),
  "POST /me/bots/{id}/token": (hall, time) => withBot(hall, (bot) => time(() => hall.heavy.post(`${bot}/token`))),
  async "POST /me/bots"(hall, time) {
    const { player } = await time(() => hall.heavy.post("/me/bots", { name: hall.newName() }));
    await hall.heavy.request("DELETE", `/me/bots/${player.id}`);
  },
  async "DELETE /me/bots/{id}"(hall, time) {
    const { player } = await hall.heavy.post("/me/bots", { name: hall.newName() });
    await time(() => hall.heavy.request("DELETE", `/me/bots/${player.id}`));
  },
};
