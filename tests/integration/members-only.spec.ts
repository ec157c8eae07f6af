import { command } from "../support/admins";
import { send } from "../support/client";
import { invitedAdmin, invitedGuest, inviteFromShell } from "../support/door";
import { expect, test } from "../support/fixtures";
import { logInByCard, makeCards, makeGroup } from "../support/groups";
import { operations } from "../support/openapi";
import { finish2048 } from "../support/play";
import { readSchema } from "../support/protocol";
import { password, type Server } from "../support/server";
import { Socket } from "../support/socket";
import { makeTournament, places } from "../support/tournaments";

test.use({ flags: "--access members" });

const name = "Hidden Hanna";

/** Adding to this opens something to strangers. */
const waysIn = [
  "POST /guests",
  "POST /accounts",
  "POST /logins",
  "POST /recoveries",
  "POST /logins/link/check",
  "POST /logins/link",
  "POST /first-admin/check",
  "POST /first-admin/account",
  "POST /sign-ons",
  "POST /logins/sign-on",
  "GET /healthz",
  "GET /readyz",
];

const watched =
  /^GET \/(ws|address|highlights|games(\/\{game\}\/variants.*)?|leaderboards\/.*(\}|ladder)|matches(\/.*(cost|frames|scores))?|players\/.*live|tournaments\/\{id\}(\/standings)?)$/;

/** Asks for every operation of the OpenAPI file, about things that exist. */
async function walk(server: Server, ids: Record<string, string>, headers = {}) {
  const answers = [];
  for (const { method, path } of operations) {
    const known = { game: "2048", variant: "classic", id: path.includes("/matches/") ? ids.match : ids.player };
    const target = path.replace(/\{(\w+)\}/g, (_, part) => known[part] ?? "x");
    const body =
      method === "POST" || method === "PUT" ? JSON.stringify({ name, password: "not hers at all" }) : undefined;
    const route = `${method} ${path.replace("/api/v1", "")}`;
    answers.push({ route, ...(await send(server.url, method, target, headers, body)) });
  }
  return answers;
}

const keyOf = ({ status, text }) => status === 401 && JSON.parse(text).error.key;

test("no route, socket, page or metric tells a stranger of anybody", async ({ server }) => {
  const hanna = await invitedAdmin(server, name);
  const ids = { player: hanna.player.id, match: (await finish2048(hanna)).match };

  const answers = await walk(server, ids);
  expect(answers.filter((answer) => keyOf(answer) !== "members_only" && !waysIn.includes(answer.route))).toEqual([]);
  expect(answers.filter(({ text }) => /Hanna|name_taken/.test(text) || text.includes(ids.player))).toEqual([]);
  for (const path of ["/api/v1/nothing", "/openapi.json"]) {
    expect(keyOf(await send(server.url, "GET", path))).toBe("members_only");
  }
  expect((await send(server.url, "HEAD", `/api/v1/players/${ids.player}`)).status).toBe(401);
  await expect(server.anonymous().connect()).rejects.toThrow("401 login_required");
  await expect(hanna.connect({ "Tickhall-Player": "nobody" })).rejects.toThrow("401 login_required");

  const { text: loginPage } = await send(server.url, "GET", "/login");
  expect(loginPage).not.toContain("No sign-up");
  for (const path of [`/players/${ids.player}`, `/players/${ids.player}/live`, `/replay/${ids.match}`, "/players/x"]) {
    expect((await send(server.url, "GET", path)).text).toBe(loginPage);
  }

  // No shared cache may keep what a member reads, or confirm it for a stranger.
  const { headers } = await hanna.get("/games");
  expect(headers["cache-control"]).toContain("private");
  expect((await server.anonymous().get("/games", { "If-None-Match": headers.etag })).status).toBe(401);
});

test("a ban or a logout ends a member's requests and sockets", async ({ server }) => {
  const invite = await inviteFromShell(server);
  const banned = await server.anonymous().enter("/accounts", { name, password, invite });
  const leaver = await invitedGuest(server, invite);
  const sockets = [await banned.connect(), await leaver.connect()];
  const cookie = { Cookie: `tickhall_login=${banned.token}` };
  expect((await server.anonymous().get("/matches", cookie)).status).toBe(200);

  await command(server, "player", "ban", name);
  await leaver.logOut();
  for (const socket of sockets) expect(await socket.closed).toBe(1008);
  expect((await banned.get("/matches")).status).toBe(403);
  expect((await server.anonymous().get("/matches", cookie)).status).toBe(401);
  expect((await leaver.get("/matches")).status).toBe(401);
  await expect(server.anonymous().connect(cookie)).rejects.toThrow("401 login_required");
});

test("a projector link only watches, by every route and message, until it is withdrawn", async ({ server }) => {
  const admin = await invitedAdmin(server, name);
  const ids = { player: admin.player.id, match: (await finish2048(admin)).match };
  const running = await admin.start("2048");
  const link = (await admin.post("/admin/projectors", { label: "Foyer" })).body;
  expect((await admin.read("/admin/projectors")).projectors).toEqual([link]);
  const header = { "Tickhall-Projector": link.code };

  const answers = (await walk(server, ids, header)).filter(({ route }) => !waysIn.includes(route));
  const served = answers.filter((answer) => keyOf(answer) !== "projector_only_watches").map(({ route }) => route);
  expect(served).toEqual(answers.map(({ route }) => route).filter((route) => watched.test(route)));
  expect((await server.anonymous().get("/leaderboards/2048/classic", header)).text).toContain(name);
  expect((await server.anonymous().post("/guests", { invite: link.code }, header)).status).toBe(403);

  // Even with an admin's login beside it.
  const url = `${server.url.replace("http", "ws")}/api/v1/ws?projector=${link.code}`;
  const socket = await Socket.open(url, { Authorization: `Bearer ${admin.token}` });
  server.sockets.push(socket);
  await socket.watch(running.id);
  const about = { match: running.id, game: "2048", variant: "classic", topic: "/matches", sent: 0, seat: 0 };
  const rest = { n: 1, action: { kind: "move", to: "up" }, reaction: "cheer", locked: true, tournament: "any" };
  const { oneOf, definitions } = readSchema("client.schema.json");
  const types = oneOf.map(({ $ref }) => definitions[$ref.split("/").at(-1)].properties.type.const);
  const isRefused = async (message) => {
    const since = socket.received.length;
    socket.ws.send(JSON.stringify(message));
    await socket.ping();
    return socket.received.slice(since).some(({ key }) => key === "projector_only_watches");
  };
  const taken = [];
  for (const type of types) if (!(await isRefused({ type, ...about, ...rest }))) taken.push(type);
  expect(taken.sort()).toEqual(["alive", "follow", "leave", "ping", "subscribe", "unfollow", "unsubscribe", "watch"]);
  expect(await isRefused({ type: "subscribe", topic: "/ratings/2048" })).toBe(true);

  expect((await admin.request("DELETE", `/admin/projectors/${link.id}`)).status).toBe(204);
  expect(await socket.closed).toBe(1008);
  expect(keyOf(await server.anonymous().get("/matches", header))).toBe("projector_unknown");
  expect(keyOf(await server.anonymous().get("/matches", { "Tickhall-Projector": "\xff" }))).toBe("projector_unknown");
  await expect(Socket.open(url, {})).rejects.toThrow("401 login_required");
});

test("a projector shows a group's tournament, but not an assignment's standings", async ({ server }) => {
  const teacher = await invitedAdmin(server, name);
  const group = await makeGroup(teacher);
  const pupil = await logInByCard(server, (await makeCards(teacher, group, ["Mia"]))[0]);
  const cup = await makeTournament(teacher, { group: group.id }, [pupil]);
  const homework = await makeTournament(teacher, { group: group.id, assignment: true }, [pupil]);
  const { match } = await finish2048(pupil, 4);
  const header = { "Tickhall-Projector": (await teacher.post("/admin/projectors")).body.code };
  const onScreen = async (path: string) => (await server.anonymous().get(path, header)).body;

  expect((await onScreen(cup.path)).tournament.manages).toBeUndefined();
  expect(places((await onScreen(`${cup.path}/standings`)).entries)).toEqual(["1 Mia"]);
  expect((await onScreen(homework.path)).entries).toEqual([]);
  expect(await onScreen(`${homework.path}/standings`)).toEqual({ hidden: true });
  expect((await onScreen(`/matches/${match}/frames`)).seats[0].player.name).toBe("Mia");
  const screen = await server.anonymous().connect(header);
  expect((await screen.watch((await pupil.start("2048")).id)).joined.players[0].name).toBe("Mia");
  const outsider = await invitedGuest(server, await inviteFromShell(server));
  expect((await outsider.get(cup.path)).status).toBe(404);
});

test.describe("with --metrics-from", () => {
  test.use({ flags: "--access members --metrics-from 127.0.0.1" });

  test("the networks that the operator names read the metrics with no login", async ({ server }) => {
    expect((await send(server.url, "GET", "/metrics")).status).toBe(200);
    expect((await send(server.url, "GET", "/metrics", { "X-Forwarded-For": "203.0.113.9" })).status).toBe(403);
  });
});
