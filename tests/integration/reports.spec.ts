import { classic, logInAs, rows } from "../support/accounts";
import { command, logOf, makeAdmin } from "../support/admins";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, move } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";

const report = (client, kind, subject) => client.post("/reports", { kind, subject });
const queueOf = async (admin) => (await admin.read("/admin/reports")).reports;
const decide = (admin, { id }, decision) => admin.post(`/admin/reports/${id}/decision`, { decision });
const namedGuest = (server, name) => server.anonymous().enter("/guests", { name });

test("many reports of a name are one entry, which one of two admins decides", async ({ server }) => {
  const [ada, eve] = [await makeAdmin(server), await makeAdmin(server, "Eve")];
  const [rude, ben, guest] = [await namedGuest(server, "Mr Smelly"), await server.account("Ben"), await server.guest()];
  for (const client of [ben, ben, guest]) expect((await report(client, "name", rude.player.id)).status).toBe(204);
  const [entry, ...others] = await queueOf(ada);
  expect([entry, others]).toMatchObject([
    { kind: "name", count: 2, player: rude.player, reporters: { length: 2 } },
    [],
  ]);
  expect((await ben.read("/me/export")).reports).toMatchObject([{ kind: "name", subject: rude.player.id }]);
  await logInAs(guest, "Ben");
  expect(await queueOf(ada)).toMatchObject([{ count: 1, reporters: [ben.player] }]);

  await expectRefusal(decide(ada, entry, "strike"), 400, "bad_request");
  const answers = await Promise.all([ada, eve, ada].map((admin) => decide(admin, entry, "rename")));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409, 409]);
  expect(await logOf(ada, `?player=${rude.player.id}`)).toEqual([
    expect.stringMatching(/rename .* Mr Smelly → Player \w+$/),
  ]);
  await expectRefusal(rude.request("PUT", "/me/name", { name: "Mr Smelly" }), 403, "name_locked");
  expect(await queueOf(ada)).toEqual([]);
});

test("what was dismissed stays so, and what has changed leaves the queue", async ({ server }) => {
  const [ada, ben, guest] = [await makeAdmin(server), await server.account("Ben"), await server.guest()];
  const reportBen = () => report(guest, "name", ben.player.id);
  const renameBen = (name) => ben.request("PUT", "/me/name", { name });
  await reportBen();
  await decide(ada, (await queueOf(ada))[0], "dismiss");
  await reportBen();
  expect([await queueOf(ada), (await logOf(ada)).at(-1)]).toEqual([[], "Ada dismiss_report Ben Ben"]);

  await renameBen("Mr Smelly");
  await reportBen();
  const [entry] = await queueOf(ada);
  await renameBen("Benjamin");
  await expectRefusal(decide(ada, entry, "ban"), 409, "already_decided");
  expect(await queueOf(ada)).toEqual([]);
  await renameBen("Mr Smelly");
  await reportBen();
  expect(await queueOf(ada)).toHaveLength(1);

  await report(guest, "result", (await finish2048(ben, 0)).match);
  await command(server, "result", "strike", (await queueOf(ada))[1].result.match);
  await ben.post("/me/deletion", { password });
  expect(await ada.read("/admin/reports")).toEqual({ reports: [], open: 0 });
  await server.restart();
  await expect.poll(() => sql(server, "SELECT count(*) FROM reports WHERE kind = 'name'")).toBe("0");
});

test("a reported result comes with its inputs' timing, and one decision strikes and bans", async ({ server }) => {
  const [ada, ben] = [await makeAdmin(server), await server.account("Ben")];
  const match = await ben.start("2048");
  const directions = ["left", "down", "right", "up"];
  for (let index = 0; index < 20; index++) await match.act(move(directions[index % 4]));
  await match.resign();
  await report(await server.guest(), "result", match.id);
  const [entry] = await queueOf(ada);
  expect(entry.result).toMatchObject({ match: match.id, game: "2048", seats: [{ player: ben.player }] });

  const ticks = (await ada.read(`/matches/${match.id}/replay`)).log
    .filter(({ action }) => action)
    .map(({ tick }) => tick);
  const points = ticks.slice(1).map((tick, index) => [tick, tick - ticks[index]]);
  const gaps = points.map(([, gap]) => gap).sort((a, b) => a - b);
  expect(await ada.read(`/admin/results/${match.id}/timing`)).toEqual({
    inputs: ticks.length,
    points,
    median_gap: gaps[(gaps.length - 1) >> 1],
    most_in_a_second: Math.max(...ticks.map((end) => ticks.filter((tick) => tick <= end && tick > end - 60).length)),
  });
  await expectRefusal(ada.get(`/admin/results/${match.id}/timing?seat=1`), 404, "unknown_seat");

  await decide(ada, entry, "ban");
  await expectRefusal(ben.get("/me"), 403, "banned");
  await ada.post(`/admin/players/${ben.player.id}/unban`);
  expect(rows(await ada.read(classic))).toEqual([]);
  await expectRefusal(report(ada, "result", match.id), 400, "bad_request");
});

test("an admin may see the replay of a level that they have not solved, at the usual cost", async ({ server }) => {
  const [ada, ben] = [await makeAdmin(server), await server.account("Ben")];
  const level = await addLevel(ben, room);
  const { match } = await solve(ben, level, "drRRurD");
  const shown = async () => (await ada.read(`/me/shown/sokoban/${level}`)).to_beat;
  await expectRefusal((await server.guest()).get(`/matches/${match}/frames`), 403, "spoiler");
  await ada.read(`/admin/results/${match}/timing`);
  const { replay: cost } = await ada.read(`/matches/${match}/cost`);
  expect([await shown(), cost.moves]).toEqual([{}, { moves: 7, pushes: 3 }]);
  await ada.read(`/matches/${match}/frames`);
  expect(await shown()).toEqual(cost);
});

test("a report needs something to report, and is limited in number and rate", async ({ server }) => {
  const [guest, other] = [await server.guest(), await server.guest()];
  await expectRefusal(report(server.anonymous(), "name", guest.player.id), 401, "login_required");
  await expectRefusal(report(guest, "name", other.player.id), 400, "bad_request");
  await expectRefusal(report(guest, "name", "nobody"), 404, "unknown_player");
  await expectRefusal(report(guest, "result", "nothing"), 404, "unknown_match");
  await expectRefusal(report(guest, "weather", "today"), 400, "bad_request");

  const numbers = "WITH RECURSIVE numbers (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM numbers WHERE i < 980)";
  sql(
    server,
    `INSERT INTO players (id, kind, name, created_at) ${numbers} SELECT 'p' || i, 'guest', 'Tom', 0 FROM numbers`,
  );
  for (let number = 1; number <= 20; number++) expect((await report(guest, "name", `p${number}`)).status).toBe(204);
  expect(await expectRefusal(report(guest, "name", "p21"), 409, "too_many_reports")).toContain("20");
  sql(server, `INSERT INTO reports ${numbers} SELECT 'r' || i, 'result', 'm' || i, '', 0, NULL, NULL FROM numbers`);
  expect(await expectRefusal(report(other, "name", "p21"), 409, "too_many_reports")).toContain("1000");

  const statuses = [];
  while (statuses.length < 60) statuses.push((await report(other, "name", "p1")).status);
  expect([statuses[0], statuses.at(-1)]).toEqual([204, 429]);
});
