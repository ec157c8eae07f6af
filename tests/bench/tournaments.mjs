// Large tournaments: how stale the standings of `best` are, and how long `rounds` takes to seat its entrants.
import { setTimeout as sleep } from "node:timers/promises";
import { addCrowd, crowdClients, solveTower } from "./crowd.mjs";
import { withServer } from "./server.mjs";
import { figure, percentile, spreadOf, table } from "./statistics.mjs";

const variant = "discs-1";
/** They all fit among the 20 entries of the topic. */
const probes = 18;
const resultsASecond = 50;

async function make(server, format) {
  const ends_at = new Date(Date.now() + 3_600_000).toISOString();
  const wanted = { name: "Cup", format, game: "hanoi", variants: [variant], listed: true, ends_at };
  return (await (await server.account("Host")).post("/tournaments", wanted)).tournament.id;
}

async function inBatches(count, make) {
  const all = [];
  while (all.length < count) {
    all.push(...(await Promise.all(Array.from({ length: Math.min(50, count - all.length) }, make))));
  }
  return all;
}

/** Each has a result of two moves, so one of a single move goes to the top. */
async function enterCrowd(server, id, entrants) {
  await addCrowd(server, [{ players: entrants, variant, first: "2", second: "i" }]);
  server.sql(`INSERT INTO entrants (tournament_id, player_id, state, entered_at)
      SELECT '${id}', id, 'entered', 0 FROM players WHERE id LIKE 'crowd%';
    INSERT INTO tournament_tries (match_id, tournament_id, player_id, position, started_at, result_id, first_key, second_key)
      SELECT match_id, '${id}', player_id, 0, 0, id, 2, id FROM results`);
}

/** Each of the sockets brings in a result a second. */
function keepPlaying(sockets, seconds) {
  const detour = [0, 1].map((from) => [from, from + 1]);
  return Promise.all(
    sockets.map(async (socket, index) => {
      await sleep((1000 * index) / sockets.length);
      for (let left = seconds; left > 0; left--) await Promise.all([solveTower(socket, variant, detour), sleep(1000)]);
    }),
  );
}

function best(plan) {
  const { entrants, seconds } = plan.tournaments.best;
  return withServer(plan, { flags: ["--any-pace"] }, async (server) => {
    const id = await make(server, "best");
    await enterCrowd(server, id, entrants);
    const numbers = Array.from({ length: probes + resultsASecond }, (_, index) => entrants - index);
    const players = await Promise.all((await crowdClients(server, numbers)).map((client) => client.connect()));
    const others = players.slice(probes);
    const alone = await server.process.costOf(() => keepPlaying(others, seconds));

    const followers = await inBatches(entrants, () => server.anonymous().connect());
    const solvedAt = new Map();
    const stale = [];
    followers.forEach((socket, index) => {
      socket.ws.removeAllListeners("message");
      socket.send({ type: "subscribe", topic: `/tournaments/${id}/standings` });
      if (index % 100 !== 0) return;
      const seen = new Set();
      socket.ws.on("message", (text) => {
        for (const { player, measures } of JSON.parse(text).body?.entries ?? []) {
          if (measures.moves > 1 || seen.has(player.id)) continue;
          seen.add(player.id);
          stale.push(performance.now() - (solvedAt.get(player.id) ?? performance.now()));
        }
      });
    });
    await sleep(2000);
    async function probe() {
      for (const [index, socket] of players.slice(0, probes).entries()) {
        await solveTower(socket, variant, [[0, 2]]);
        solvedAt.set(`crowd${numbers[index]}`, performance.now());
        await sleep((1000 * seconds) / probes);
      }
    }
    const followed = await server.process.costOf(() => Promise.all([keepPlaying(others, seconds), probe()]));
    for (const deadline = Date.now() + 10_000; stale.length < probes * Math.ceil(entrants / 100); await sleep(50)) {
      if (Date.now() > deadline) throw new Error("A result has not reached the standings.");
    }
    return {
      matchesPercent: alone.cpuPercent,
      standingsPercent: followed.cpuPercent - alone.cpuPercent,
      medianStaleMs: percentile(stale, 50),
      mostStaleMs: Math.max(...stale),
    };
  });
}

function rounds(plan) {
  const { entrants, seconds } = plan.tournaments.rounds;
  return withServer(plan, { flags: ["--any-pace"] }, async (server) => {
    const tournament = await make(server, "rounds");
    const sockets = await inBatches(entrants, async () => {
      const guest = await server.guest();
      await guest.post(`/tournaments/${tournament}/entrants`, {});
      return guest.connect();
    });
    const seatsByMatch = new Map();
    const end = performance.now() + 1000 * seconds;
    async function play(socket) {
      for (let readyAt = performance.now(); performance.now() < end; ) {
        socket.send({ type: "ready", tournament });
        const { state, match } = await socket.next("round");
        if (state === "waiting") continue;
        if (state !== "seated") throw new Error(`An entrant was told "${state}".`);
        seatsByMatch.set(match, [...(seatsByMatch.get(match) ?? []), { readyAt, seatedAt: performance.now() }]);
        const seat = await socket.enter({ type: "join", match });
        await seat.frame((frame) => frame.state.phase === "running");
        await sleep(Math.random() * 2000);
        seat.send({ kind: "move", from: 0, to: 2 });
        await socket.next("result");
        readyAt = performance.now();
      }
      socket.send({ type: "unready" });
    }
    const { cpuPercent } = await server.process.costOf(() => Promise.all(sockets.map(play)));
    // A wait is counted from when its match had two who were ready.
    const waits = [...seatsByMatch.values()].flatMap((own) => {
      const [, second = 0] = own.map(({ readyAt }) => readyAt).sort((a, b) => a - b);
      return own.map(({ readyAt, seatedAt }) => seatedAt - Math.max(readyAt, second));
    });
    return { cpuPercent, seats: waits.length, medianWaitMs: percentile(waits, 50), mostWaitMs: Math.max(...waits) };
  });
}

export const formats = { best, rounds };

export function tournamentsTable({ sizes, runs }) {
  const [inBest, inRounds] = ["best", "rounds"].map(
    (format) => `${format}, ${figure(sizes[format].entrants)} entrants`,
  );
  return table(
    ["tournament", "figure", "measured"],
    [
      [inBest, `CPU for ${resultsASecond} results a second (% of a core)`, spreadOf(runs.best, "matchesPercent", 1)],
      ["", "more CPU when all follow the standings (%)", spreadOf(runs.best, "standingsPercent", 1)],
      ["", "result to standings, median (ms)", spreadOf(runs.best, "medianStaleMs")],
      ["", "result to standings, longest (ms)", spreadOf(runs.best, "mostStaleMs")],
      [inRounds, "seats given", spreadOf(runs.rounds, "seats")],
      ["", "wait for a seat, median (ms)", spreadOf(runs.rounds, "medianWaitMs")],
      ["", "wait for a seat, longest (ms)", spreadOf(runs.rounds, "mostWaitMs")],
      ["", "CPU with the matches (% of a core)", spreadOf(runs.rounds, "cpuPercent", 1)],
    ],
  );
}
