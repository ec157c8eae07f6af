import { logInAs } from "../support/accounts";
import { sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { finish2048, scoreAbove, untilStored } from "../support/play";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";
import {
  endTournament,
  enterTournament,
  inMinutes,
  makeTournament,
  places,
  plan,
  standingsOf,
  untilFinal,
} from "../support/tournaments";
import { type Receiver, useReceiver } from "../support/webhook";

const test = base.extend<{ receiver: Receiver }>({
  receiver: useReceiver,
  flags: ({ receiver }, use) => use(`--webhook ${receiver.url}`),
});

const namedGuest = (server, name: string) => server.anonymous().enter("/guests", { name });
const ownEntry = async (player, { path }) => (await player.read(path)).tournament.me;

async function operate(server, ...words) {
  const { status, stderr } = await tickhall([...words, "--data", server.dataFolder]);
  expect(status, stderr).toBe(0);
}

test("each bad plan says what is wrong and makes nothing, and a key makes only one", async ({ server }) => {
  const host = await server.account("Host");
  const faults: [object, number, string][] = [
    [{ starts_at: inMinutes(90) }, 400, "tournament_ends_before_start"],
    [{ starts_at: inMinutes(-9), ends_at: inMinutes(-1) }, 400, "tournament_ends_in_past"],
    [{ ends_at: "2099-02-30T10:00:00Z" }, 400, "bad_tournament_time"],
    [{ ends_at: "2099-02-03T10:00:00" }, 400, "bad_tournament_time"],
    [{ ends_at: inMinutes(93 * 24 * 60) }, 400, "tournament_too_long"],
    [{ ends_at: inMinutes(8 * 24 * 60), weekly: true }, 400, "weekly_tournament_too_long"],
    [{ time_zone: "Mars/Olympus" }, 400, "unknown_time_zone"],
    [{ format: "swiss" }, 400, "bad_tournament_format"],
    [{ variants: [] }, 400, "tournament_variant_count"],
    [{ variants: ["classic", "classic"] }, 400, "tournament_variant_twice"],
    [{ variants: ["classic", "nope"] }, 404, "unknown_variant"],
    [{ variants: ["daily"] }, 400, "tournament_variant_daily"],
    [{ game: "snake", variants: ["arena"] }, 400, "tournament_variant_not_solo"],
    [{ seats: 4 }, 400, "tournament_field_not_for_format"],
    [{ by: "luck" }, 400, "bad_tournament_measure"],
    [{ tries: 0 }, 400, "field_out_of_range"],
    [{ assignment: true }, 400, "assignment_needs_group"],
    [{ group: "nope" }, 404, "unknown_group"],
    [{ name: "Fuck cup" }, 400, "rude_word"],
  ];
  for (const [fields, status, key] of faults) {
    const answer = await host.post("/tournaments", plan(fields));
    expect([answer.status, answer.body.error?.key], answer.text).toEqual([status, key]);
  }
  await expectRefusal(host.post("/tournaments", plan({ ends_at: undefined })), 400, "bad_request");
  await expectRefusal((await server.guest()).post("/tournaments", plan()), 403, "account_required");
  expect(sql(server, "SELECT count(*) FROM tournaments")).toBe("0");

  const [first, second] = await Promise.all([1, 2].map(() => makeTournament(host, { key: "one press" })));
  expect(second.id).toBe(first.id);
  const [day] = inMinutes(3 * 24 * 60).split("T");
  const later = await makeTournament(host, { starts_at: `${day}T08:00:00+08:00`, ends_at: `${day}T01:00:00.25Z` });
  expect(later).toMatchObject({ phase: "upcoming", starts_at: `${day}T00:00:00Z`, ends_at: `${day}T01:00:00.250Z` });
  for (let count = 0; count < 5; count++) await makeTournament(host, { listed: true });
  await expectRefusal(host.post("/tournaments", plan({ listed: true })), 409, "too_many_tournaments");

  const page = await server.anonymous().read("/tournaments?limit=3");
  const rest = await server.anonymous().read(`/tournaments?limit=3&cursor=${page.next}`);
  expect([page.tournaments.length, rest.tournaments.length, rest.next]).toEqual([3, 2, null]);
  expect((await host.read("/tournaments?whose=mine&phase=upcoming")).tournaments).toMatchObject([{ id: later.id }]);

  const other = await server.account("Other");
  const changes = { name: "Moved", starts_at: inMinutes(5), ends_at: inMinutes(10) };
  await expectRefusal(other.request("PUT", later.path, changes), 403, "not_host");
  expect((await host.request("PUT", later.path, changes)).body.tournament.name).toBe("Moved");
  await expectRefusal(host.request("PUT", first.path, changes), 400, "bad_request");
  await expectRefusal(other.request("DELETE", later.path), 403, "not_host");
  expect((await host.request("DELETE", later.path)).status).toBe(204);
  await expectRefusal(host.get(later.path), 404, "unknown_tournament");
  sql(server, "UPDATE players SET admin = 1 WHERE name = 'Other'");
  expect((await other.request("DELETE", first.path)).status).toBe(204);
});

test("a room enters by code, follows the standings through restarts, and gets a podium", async ({
  server,
  receiver,
}) => {
  const [host, anna, ben] = [
    await server.account("Host"),
    await server.account("Anna"),
    await namedGuest(server, "Ben"),
  ];
  const cleo = await namedGuest(server, "Cleo");
  const secret = await makeTournament(host, { name: "Secret" });
  expect((await ben.read(secret.path)).tournament.code).toBeUndefined();
  await expectRefusal(ben.post(`${secret.path}/entrants`), 403, "wrong_code");
  await expectRefusal(ben.post(`${secret.path}/entrants`, { code: "1" }), 403, "wrong_code");
  await expectRefusal((await anna.bot("Robo")).post(`${secret.path}/entrants`, secret), 403, "cannot_enter");
  await expectRefusal(ben.get("/tournament-codes/123456"), 404, "unknown_tournament");
  await enterTournament(anna, secret);

  const cup = await makeTournament(host, { listed: true });
  const typed = encodeURIComponent(`${cup.code.slice(0, 4)} ${cup.code.slice(4)}`);
  expect((await ben.read(`/tournament-codes/${typed}`)).tournament.id).toBe(cup.id);
  const early = await ben.start("2048");
  await scoreAbove(early, 60);
  for (const player of [anna, ben, cleo, ben]) await enterTournament(player, cup);
  await early.resign();
  expect(await standingsOf(host, cup)).toEqual(["- Cleo", "- Ben", "- Anna"]);

  const screen = await server.anonymous().connect();
  screen.send({ type: "subscribe", topic: `${cup.path}/standings` });
  const shown = async (wanted) => (await screen.next("topic", ({ body }) => body && wanted(body))).body;
  await finish2048(ben);
  const best = await finish2048(anna, 0);
  await finish2048(anna);
  const { entries, rungs } = await shown((body) => body.rungs.length === 2);
  expect(places(entries)).toEqual(["1 Anna", "2 Ben", "- Cleo"]);
  expect(entries[0]).toMatchObject({ match: best.match, measures: { score: best.score }, points: 100 });
  expect(rungs[1]).toEqual([...(await ownEntry(ben, cup)).key, 2]);

  // It is still running at the end, and its score stands.
  const run = await cleo.start("2048");
  await scoreAbove(run, 100);
  expect((await shown((body) => body.playing?.measures.score > 100)).playing.match).toBe(run.id);
  const untilPosted = () => expect.poll(() => sql(server, "SELECT count(*) FROM announcements")).toBe("0");
  await receiver.untilPosts(1);
  await untilPosted();
  await server.restart();
  const { tournament, entries: podium } = await endTournament(host, cup);
  expect(places(podium)).toEqual(["1 Cleo", "2 Anna", "3 Ben"]);
  expect(tournament.winner.name).toBe("Cleo");
  await finish2048(ben, 200);
  await expectRefusal(host.post(`${cup.path}/entrants`, cup), 409, "tournament_over");
  await expectRefusal(host.request("DELETE", cup.path), 409, "tournament_over");
  await untilPosted();
  await server.kill();
  await server.start();
  expect(await standingsOf(host, cup)).toEqual(places(podium));
  expect((await ownEntry(anna, cup)).cells).toMatchObject([{ state: "solved", tries: 2 }]);
  expect((await ben.read("/tournaments?phase=over")).tournaments).toMatchObject([{ winner: { name: "Cleo" } }]);
  const posts = receiver.lines.filter((line) => line.includes("tournament"));
  expect(posts).toEqual([expect.stringMatching(/Friday cup.* has started/), expect.stringMatching(/Cleo.*Anna.*Ben/)]);

  const placesWon = async () => (await ben.read(`/players/${anna.player.id}`)).places.map(({ place }) => place);
  expect(await placesWon()).toEqual([2]);
  await operate(server, "player", "ban", cleo.player.id);
  expect(await standingsOf(host, cup)).toEqual(["1 Anna", "2 Ben"]);
  await expect.poll(placesWon).toEqual([1]);
  await operate(server, "player", "unban", cleo.player.id);
  await operate(server, "result", "strike", best.match);
  expect(await standingsOf(host, cup)).toEqual(["1 Cleo", "2 Ben", "2 Anna"]);
  await operate(server, "result", "strike", run.id);
  await expect.poll(placesWon).toEqual([1]);
  expect((await anna.read("/me/export")).tournaments).toMatchObject([{ id: secret.id }, { id: cup.id, place: 1 }]);
  expect((await anna.post("/me/deletion", { password })).status).toBe(204);
  expect(await standingsOf(host, cup)).toEqual(["1 Ben", "- Cleo"]);
});

test("a limit on tries holds through abandoning, leaving and a guest's login, and removal is for good", async ({
  server,
}) => {
  const [host, anna, guest] = [await server.account("Host"), await server.account("Anna"), await server.guest()];
  const cup = await makeTournament(host, { tries: 2 }, [anna]);
  await untilStored(anna, await anna.start("2048"));
  const counted = await finish2048(anna);
  expect((await anna.request("DELETE", `${cup.path}/entrants/me`)).status).toBe(204);
  expect(await standingsOf(host, cup)).toEqual([]);
  await enterTournament(anna, cup);
  await finish2048(anna, 0);
  const cells = [{ state: "solved", tries: 2, match: counted.match }];
  expect((await ownEntry(anna, cup)).cells).toMatchObject(cells);

  await enterTournament(guest, cup);
  await finish2048(guest, 0);
  expect((await ownEntry(guest, cup)).rank).toBe(1);
  await logInAs(guest, "Anna");
  expect(await standingsOf(host, cup)).toEqual(["1 Anna"]);
  expect((await ownEntry(anna, cup)).cells).toMatchObject(cells);

  await expectRefusal(anna.request("DELETE", `${cup.path}/entrants/${host.player.id}`), 403, "not_host");
  await host.request("DELETE", `${cup.path}/entrants/${anna.player.id}`);
  expect(await standingsOf(host, cup)).toEqual([]);
  await expectRefusal(anna.post(`${cup.path}/entrants`, cup), 403, "cannot_enter");
});

test("points add up, and solutions are hidden from rivals until the results are final", async ({ server }) => {
  const [host, anna, ben] = [await server.account("Host"), await server.account("Anna"), await server.account("Ben")];
  const [first, second] = [await addLevel(host, room), await addLevel(host, "#####\n#@$.#\n#####\n")];
  const fields = { game: "sokoban", variants: [first, second] };
  const cup = await makeTournament(host, fields, [anna, ben, host]);
  for (const { id } of (await host.read("/games/sokoban/collections")).collections.filter(({ own }) => own)) {
    expect((await host.request("DELETE", `/games/sokoban/collections/${id}`)).status).toBe(204);
  }
  const byPushes = await makeTournament(host, { game: "sokoban", variants: [first], by: "pushes" }, [anna]);
  const annas = await solve(anna, first, "drRRurD");
  const own = { key: [3, 7], cells: [{ measures: { moves: 7, pushes: 3 } }] };
  expect(await ownEntry(anna, byPushes)).toMatchObject(own);
  await host.request("DELETE", byPushes.path);
  await solve(ben, first, "rlrlrlrldrRRurD");
  await solve(ben, second, "R");
  await solve(host, first, "rldrRRurD");
  const { entries } = await host.read(cup.path);
  expect(entries.map(({ player, points, solved }) => [player.name, points, solved])).toEqual([
    ["Ben", 50 + 11 + 25 + 100, 2],
    ["Anna", 100, 1],
    ["Host", 50 + 19 + 25, 1],
  ]);

  const running = await anna.start("sokoban", second);
  await untilStored(anna, running);
  for (const rival of [ben, host, server.anonymous()]) {
    for (const part of ["replay", "frames"]) {
      expect((await rival.get(`/matches/${annas.match}/${part}`)).body.error.key).toBe("match_is_sealed");
    }
    const socket = await rival.connect();
    for (const type of ["watch", "moves"]) {
      socket.send({ type, match: running.id });
      expect((await socket.next("error")).key).toBe("match_is_sealed");
    }
  }
  expect((await ben.read(`/matches/${annas.match}/cost`)).replay).toBeNull();
  await anna.read(`/matches/${annas.match}/replay`);

  await host.post(`${cup.path}/end`);
  await untilFinal(host, cup);
  await ben.read(`/matches/${annas.match}/replay`);
  // A puzzle is left to its player, but no longer counts.
  running.send({ kind: "move", to: "right" });
  await running.result();
  expect((await ownEntry(anna, cup)).cells[1]).toMatchObject({ state: "tried", late: true });
});
