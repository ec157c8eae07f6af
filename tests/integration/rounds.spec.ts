import { logInAs } from "../support/accounts";
import { command } from "../support/admins";
import { send } from "../support/client";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { boost, inPhase, sweep } from "../support/play";
import { tickhall } from "../support/program";
import { accountsNamed, leave } from "../support/ratings";
import { expectRefusal } from "../support/refusals";
import {
  ageRounds,
  endWait,
  expectPoints,
  finishRound,
  nextRounds,
  nextTurn,
  prolongWait,
  seatTogether,
  untilWaiting,
} from "../support/rounds";
import { password } from "../support/server";
import { endTournament, enterTournament, makeTournament, untilFinal } from "../support/tournaments";

const pause = (player, { path }, paused: boolean) => player.request("PUT", `${path}/entrants/me`, { paused });

test("entrants are seated together, and their places give points through a kill, a ban and a strike", async ({
  server,
}) => {
  const [host, anna, ben, cleo, dan] = await accountsNamed(server, "Host", "Anna", "Ben", "Cleo", "Dan");
  const cup = await makeTournament(host, { format: "rounds", seats: 2 }, [anna, ben, cleo]);
  const late = await dan.connect();
  expect(await nextTurn(late, cup)).toMatchObject({ state: "not_entered" });
  await expectRefusal(pause(dan, cup, true), 404, "unknown_player");
  await enterTournament(dan, cup);
  expect((await pause(dan, cup, true)).body.tournament.me.paused).toBe(true);
  expect(await nextTurn(late, cup)).toMatchObject({ state: "paused" });
  const stranger = await server.anonymous().connect();
  stranger.send({ type: "ready", tournament: cup.id });
  expect(await stranger.next("error")).toMatchObject({ code: "login_required" });

  // The odd player makes a match of three. The server dies before anybody has joined it.
  prolongWait(server, [anna, ben, cleo], cup);
  const waits = [anna, ben, cleo].map(async (player) => nextTurn(await player.connect(), cup));
  await untilWaiting(server, 3);
  endWait(server);
  const turns = await Promise.all(waits);
  const { match } = turns[0];
  expect(turns.map((turn) => turn.match)).toEqual([match, match, match]);
  await server.kill();
  await server.start();
  const first = await nextRounds([anna, ben, cleo], cup);
  expect(first.map(({ id }) => id)).toEqual([match, match, match]);
  expect((await ben.read(cup.path)).tournament.me.match).toBe(match);
  await expect(dan.join(match)).rejects.toThrow("match_full");
  await finishRound(first);
  await expectPoints(host, cup, ["Anna 100 in 1", "Ben 50 in 1", "Cleo 0 in 1"]);
  await expect(first[0].socket.enter({ type: "rematch", match })).rejects.toThrow("round_has_no_rematch");
  expect(await anna.read(`/matches/${match}/rematch`)).toEqual({ rematch: null, tournament: cup.id });

  // Anna has met all but Dan. Both matches are played out after the end, and Cleo's idling denies Ben nothing.
  await pause(dan, cup, false);
  ageRounds(server);
  const [annas, bens, cleos, dans] = await seatTogether(server, [anna, ben, cleo, dan], cup);
  expect([annas.id, bens.id]).toEqual([dans.id, cleos.id]);
  await host.post(`${cup.path}/end`);
  await finishRound([dans, annas]);
  expect(await nextTurn(dans.socket, cup)).toMatchObject({ state: "over" });
  expect((await host.read(cup.path)).tournament.final).toBe(false);
  expect(await finishRound([bens, cleos], 1)).toMatchObject({ unranked: "abandoned" });
  expect((await untilFinal(host, cup)).tournament.winner.name).toBe("Ben");
  await expectPoints(host, cup, ["Ben 150 in 2", "Dan 100 in 1", "Anna 100 in 2", "Cleo 0 in 2"]);
  const file = await send(server.url, "GET", `/api/v1${cup.path}/results.csv`, {
    Authorization: `Bearer ${host.token}`,
  });
  const csv = file.text.replaceAll('"', "").split("\r\n");
  expect(csv[0]).toMatch(/points,.* matches$/);
  expect(csv[1]).toBe("1,Ben,150,solved,150,2");
  expect((await host.read(`${cup.path}/sheet`)).rows[0].cells).toMatchObject([{ match: bens.id, tries: 2 }]);

  expect((await command(server, "player", "ban", "Anna")).status).toBe(0);
  await expectPoints(host, cup, ["Ben 200 in 2", "Cleo 0 in 2"]);
  expect((await command(server, "result", "strike", bens.id)).status).toBe(0);
  await expectPoints(host, cup, ["Ben 100 in 1", "Cleo 0 in 1"]);
  const replay = JSON.stringify(await ben.read(`/matches/${bens.id}/replay`));
  expect(await tickhall(["verify", "-"], { input: replay })).toMatchObject({ status: 0 });
});

test("a lone entrant warms up until an opponent comes, and one who keeps idling is paused", async ({ server }) => {
  const [host, anna, ben, gone] = await accountsNamed(server, "Host", "Anna", "Ben", "Gone");
  const cup = await makeTournament(host, { format: "rounds" }, [anna, ben, gone]);
  for (const goAway of [(socket) => socket.close(), (socket) => socket.send({ type: "unready" })]) {
    const socket = await gone.connect();
    prolongWait(server, [gone], cup);
    socket.send({ type: "ready", tournament: cup.id });
    await untilWaiting(server, 1);
    await goAway(socket);
    await untilWaiting(server, 0);
  }

  const socket = await anna.connect();
  prolongWait(server, [anna], cup);
  const waited = nextTurn(socket, cup);
  await untilWaiting(server, 1);
  endWait(server);
  const warmUp = await waited;
  expect(warmUp).toMatchObject({ state: "seated", warm_up: true });
  expect((await socket.join(warmUp.match)).joined.players.filter(({ house }) => house)).toHaveLength(3);

  // Ben is free again as soon as he is out, while Anna plays on.
  const [turn, [bens]] = await Promise.all([nextTurn(socket, cup, warmUp.match), nextRounds([ben], cup)]);
  expect(turn).toEqual({ type: "round", tournament: cup.id, state: "seated", match: bens.id });
  const annas = await socket.join(turn.match);
  expect(annas.joined.players).toHaveLength(2);
  leave(bens);
  prolongWait(server, [ben], cup);
  const again = nextTurn(bens.socket, cup, bens.id);
  await untilWaiting(server, 1);
  await annas.frame(inPhase("running"));
  await sweep(annas);
  await annas.resign();
  ageRounds(server);
  prolongWait(server, [anna], cup);
  const second = nextRounds([anna], cup);
  await untilWaiting(server, 2);
  endWait(server);
  await finishRound([...(await second), await bens.socket.join((await again).match)], 1);
  await expectPoints(host, cup, ["Anna 200 in 2", "Ben 0 in 2"]);
  expect(await nextTurn(bens.socket, cup)).toMatchObject({ state: "paused" });
});

test("short matches in a row gain nothing, and points follow a login and outlast a rival's deletion", async ({
  server,
}) => {
  const [host, anna, ben] = await accountsNamed(server, "Host", "Anna", "Ben");
  const guest = await server.guest();
  const cup = await makeTournament(host, { format: "rounds" }, [guest, ben]);
  const first = await finishRound(await seatTogether(server, [guest, ben], cup));
  await pause(guest, cup, true);
  await logInAs(guest, "Anna");
  await expectPoints(host, cup, ["Anna 100 in 1", "Ben 0 in 1"]);
  expect((await anna.read(cup.path)).tournament.me.paused).toBe(true);
  await pause(anna, cup, false);

  // A whole race and the wait for it take 195 s.
  const second = await finishRound(await seatTogether(server, [anna, ben], cup));
  const between = Number(sql(server, "SELECT max(ended_at) - min(ended_at) FROM round_seats"));
  const points = 100 + Math.floor((100 * between) / 195_000);
  await expectPoints(host, cup, [`Anna ${points} in 2`, "Ben 0 in 2"]);
  expect((await anna.read("/me/export")).tournaments).toMatchObject([{ matches: [first.match, second.match] }]);

  expect((await ben.post("/me/deletion", { password })).status).toBe(204);
  await server.restart(); // The upkeep that clears his rows runs at a start.
  await expect.poll(() => sql(server, "SELECT count(*) FROM round_seats WHERE player_id IS NULL")).toBe("2");
  await endTournament(host, cup);
  await expectPoints(host, cup, [`Anna ${points} in 2`]);
});

test("a round of Sokoban keeps the rules of a race on hints and spoilers", async ({ server }) => {
  const [host, anna, ben] = await accountsNamed(server, "Host", "Anna", "Ben");
  const [{ id }] = (await host.read("/games/sokoban/variants")).variants;
  const cup = await makeTournament(host, { format: "rounds", game: "sokoban", variants: [id] }, [anna, ben]);
  const [own, rival] = await seatTogether(server, [anna, ben], cup);
  expect((await own.frame(inPhase("running"))).state.boards[0].puzzle.forbidden).toContain("hints");
  expect((await host.read(`${cup.path}/standings`)).playing).toBeNull();
  leave(rival);
  await own.resign();
  // Neither has solved it, so neither leads.
  const { tournament, entries } = await anna.read(cup.path);
  expect([tournament.me.rank, ...entries.map(({ rank }) => rank)]).toEqual([null, null, null]);
  await anna.read(`/matches/${own.id}/replay`);
  await expectRefusal((await server.guest()).get(`/matches/${own.id}/replay`), 403, "spoiler");
});

test("bots' programs play an arena and a royale, and a round that nobody plays still ends", async ({ server }) => {
  const host = await server.account("Host");
  const bots = [await host.bot("Robo"), await host.bot("Tin")];
  const rules = { format: "rounds", game: "snake", variants: ["arena", "royale"], bots: true };
  const cup = await makeTournament(host, rules, bots);
  const [winner, loser] = await seatTogether(server, bots, cup);
  await winner.act(boost(true));
  const { tick } = await winner.frame(inPhase("running"));
  await winner.frame((frame) => frame.tick > tick);
  leave(loser);
  await expectPoints(host, cup, ["Robo 100 in 1", "Tin 0 in 1"]);

  const royale = await seatTogether(server, bots, cup);
  expect([winner.joined.variant, royale[0].joined.variant]).toEqual(["arena", "royale"]);
  await server.kill();
  sql(server, "UPDATE round_seats SET seated_at = seated_at - 60000");
  await server.start();
  await host.post(`${cup.path}/end`);
  await expect
    .poll(async () => (await host.read(cup.path)).tournament.final, { timeout: 90_000, intervals: [500] })
    .toBe(true);
  await expectPoints(host, cup, ["Robo 100 in 2", "Tin 0 in 2"]);
});
