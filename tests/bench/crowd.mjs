// Leaderboards with many players, and somebody who has nothing to do with them.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { backlogSql, crowdSql } from "../support/crowd.mjs";

export async function untilSettled(server) {
  for (const deadline = Date.now() + 300_000; server.sql(backlogSql) !== "0"; await sleep(250)) {
    if (Date.now() > deadline) throw new Error("The server has not worked off its backlog.");
  }
}

/** Each of `boards` is what crowdSql takes. */
export async function addCrowd(server, boards) {
  await server.process.stop("SIGTERM");
  for (const board of boards) server.sql(crowdSql({ ...board, onPostgres: Boolean(server.postgres) }));
  if (server.postgres) server.sql("ANALYZE");
  await server.start();
  await untilSettled(server);
}

/** Clients that are logged in as the crowd's players of these numbers. */
export async function crowdClients(server, numbers) {
  const clients = [];
  while (clients.length < numbers.length) clients.push(await server.guest());
  const swap = ({ player }, at) =>
    `UPDATE logins SET player_id = 'crowd${numbers[at]}' WHERE player_id = '${player.id}';`;
  server.sql(`BEGIN; ${clients.map(swap).join("")} COMMIT`);
  return clients;
}

export async function solveTower(socket, variant, moves) {
  const seat = await socket.enter({ type: "start", game: "hanoi", variant });
  for (const [from, to] of moves) seat.send({ kind: "move", from, to });
  await socket.next("result");
}

/** The milliseconds of each request for another leaderboard, timed on a thread that reads nothing else. */
export async function bystanderWaits(server, ms) {
  const code = `const { parentPort, workerData: { url, ms } } = require("node:worker_threads");
    (async () => {
      const waits = [];
      await (await fetch(url)).text();
      for (const end = performance.now() + ms; performance.now() < end; await new Promise((go) => setTimeout(go, 50))) {
        const began = performance.now();
        await (await fetch(url)).text();
        waits.push(performance.now() - began);
      }
      parentPort.postMessage(waits);
    })();`;
  const url = new URL("/api/v1/leaderboards/2048/classic", server.url).href;
  return (await once(new Worker(code, { eval: true, workerData: { url, ms } }), "message"))[0];
}
