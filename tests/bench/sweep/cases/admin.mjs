import { password } from "../../server.mjs";
import { playSolo, sokobanPlay } from "../play.mjs";

/** The admin of these cases, who is made by the first that runs. */
export async function adminOf(hall) {
  if (hall.ownAdmin) return hall.ownAdmin;
  const admin = await hall.server.account(hall.newName());
  await hall.command("player", "promote", admin.player.id);
  hall.ownAdmin = admin;
  return admin;
}

/** Times one request of the admin's. `prepare` gives its method, path and body. */
const asking = (prepare) => async (hall, time, round) => {
  const admin = await adminOf(hall);
  const request = await prepare(hall, admin, round);
  await time(() => admin.request(...request));
};

const pathOf = ({ player }) => `/admin/players/${player.id}`;
const reading = (path) => asking((hall) => ["GET", typeof path === "string" ? path : path(hall)]);
const once = (run) => ({ once: true, run });

/** Times an act after its opposite, so that it has something to do. */
const after = (opposite, act, who = "other") =>
  asking(async (hall, admin) => {
    await admin.post(`${pathOf(hall[who])}/${opposite}`);
    return ["POST", `${pathOf(hall[who])}/${act}`];
  });

async function loginLink(hall) {
  const { path } = await (await adminOf(hall)).post(`${pathOf(hall.usual)}/login-link`);
  return { link: path.split("#")[1] };
}

/** The hall has an admin, so this times the refusal. */
const refused = (path, client) => (hall) =>
  hall[client].fetch("POST", path, { link: "spent", name: "Nobody", password });

async function reportName(hall) {
  const { player } = await hall.server.enter("/guests", { name: hall.newName() });
  return { kind: "name", subject: player.id };
}

const collections = "/admin/sokoban/collections";

export default {
  "GET /admin/players": reading("/admin/players?q=player%201"),
  "GET /admin/players, with no match": reading("/admin/players?q=zzz"),
  "GET /admin/players/{id}": reading((hall) => pathOf(hall.heavy)),
  "PUT /admin/players/{id}/name": asking(async (hall) => [
    "PUT",
    `${pathOf(await hall.server.guest())}/name`,
    { name: hall.newName() },
  ]),
  "POST /admin/players/{id}/unlock-name": asking(({ usual }) => ["POST", `${pathOf(usual)}/unlock-name`]),
  "tickhall player unlock-name": (hall) => hall.command("player", "unlock-name", hall.usual.player.id),
  "POST /admin/players/{id}/promote": after("demote", "promote"),
  "POST /admin/players/{id}/demote": after("promote", "demote"),
  "tickhall player promote": once((hall) => hall.command("player", "promote", hall.other.player.id)),
  "tickhall player demote": once((hall) => hall.command("player", "demote", hall.other.player.id)),
  "POST /admin/players/{id}/ban": after("unban", "ban"),
  "POST /admin/players/{id}/unban": after("ban", "unban"),
  "POST /admin/players/{id}/login-link": asking(({ usual }) => ["POST", `${pathOf(usual)}/login-link`]),
  async "POST /logins/link/check"(hall, time) {
    const link = await loginLink(hall);
    await time(() => hall.anybody.post("/logins/link/check", link));
  },
  async "POST /logins/link"(hall, time) {
    const link = await loginLink(hall);
    await time(() => hall.anybody.post("/logins/link", link));
  },
  "POST /first-admin/check": refused("/first-admin/check", "anybody"),
  "POST /first-admin/account": refused("/first-admin/account", "anybody"),
  "POST /first-admin": refused("/first-admin", "usual"),
  "GET /admin/results/{id}": reading(({ races }) => `/admin/results/${races[0]}`),
  "GET /admin/results/{id}/timing": reading(({ longReplay }) => `/admin/results/${longReplay}/timing`),
  "POST /admin/results/{id}/strike": asking(async (hall) => {
    const match = await playSolo(
      await hall.connect(hall.heavy),
      sokobanPlay(() => 0, hall.levels[0]),
    );
    return ["POST", `/admin/results/${match}/strike`];
  }),
  "POST /admin/sokoban/collections": asking((hall) => ["POST", collections, hall.newLevels()]),
  "DELETE /admin/sokoban/collections/{id}": asking(async (hall, admin) => [
    "DELETE",
    `${collections}/${(await admin.post(collections, hall.newLevels())).collection}`,
  ]),
  "GET /admin/health": reading("/admin/health"),
  "GET /admin/playing": reading("/admin/playing"),
  async "POST /reports"(hall, time) {
    const [report, guest] = [await reportName(hall), await hall.server.guest()];
    await time(() => guest.post("/reports", report));
  },
  "GET /admin/reports": reading("/admin/reports"),
  "POST /admin/reports/{id}/decision": asking(async (hall, admin) => {
    await (await hall.server.guest()).post("/reports", await reportName(hall));
    const [{ id }] = (await admin.get("/admin/reports")).reports;
    return ["POST", `/admin/reports/${id}/decision`, { decision: "rename" }];
  }),
  "GET /admin/log": reading("/admin/log"),
};
