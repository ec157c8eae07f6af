import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { copiedLog, longLog, longPlays } from "../../support/long-logs.mjs";
import { withServer } from "../server.mjs";
import { figure, median, timed, timesOf } from "../statistics.mjs";

/** Unfinished matches with the same long log, on a server that has just started again. */
async function longMatches(server, game, moves, count = 1) {
  const seats = await Promise.all(
    Array.from({ length: count }, async () => {
      const player = await server.guest();
      const { match } = await player.start(game, longPlays[game].variant);
      while ((await player.get("/me/matches")).matches.length === 0) await sleep(20);
      return { player, match };
    }),
  );
  await server.process.stop("SIGTERM");
  const [first, ...others] = seats.map(({ match }) => match);
  server.sql([longLog(first, game, moves), ...others.map((match) => copiedLog(match, first, moves))].join(";\n"));
  await server.start();
  return seats;
}

async function rejoin({ player, match }) {
  return (await player.connect()).enter({ type: "join", match });
}

async function resign({ socket, match }) {
  socket.send({ type: "resign", match });
  await socket.next("result");
}

/** It is timed up to its last byte, without the parsing. */
async function textOf(server, path) {
  const response = await server.anonymous().fetch("GET", path);
  if (!response.ok) throw new Error(`GET ${path} answered ${response.status}.`);
  return response.text();
}

async function verifying(server, text) {
  const file = join(server.folder, "replay.json");
  writeFileSync(file, text);
  return timed(() => {
    if (spawnSync(server.binary, ["verify", file]).status !== 0) throw new Error("The replay does not verify.");
  });
}

async function oneMatch(server, game, moves) {
  const [seat] = await longMatches(server, game, moves);
  let joined;
  const rejoining = await server.process.costOf(async () => {
    joined = await rejoin(seat);
  });
  await resign(joined);
  await server.restart();

  const page = (from) => textOf(server, `/matches/${seat.match}/frames?from=${from}`);
  let text;
  const opening = await server.process.costOf(async () => {
    text = await page(0);
  });
  const { count } = JSON.parse(text);
  let seeks;
  const seeking = await server.process.costOf(async () => {
    seeks = await timesOf(30, (index) => page(Math.floor((count - 1) * ((index * 0.618) % 1))));
  });
  // To the end, or else for 40 pages, which stand for the rest.
  const whole = { pages: 0, frames: 0, ms: 0 };
  for (; whole.frames < count && whole.pages < 40; whole.pages++) {
    whole.ms += await timed(async () => {
      text = await page(whole.frames);
    });
    whole.frames += JSON.parse(text).frames.length;
  }
  await server.restart();
  const download = await server.process.costOf(async () => {
    text = await textOf(server, `/matches/${seat.match}/replay`);
  });
  const rows = [
    ["rejoining after a restart", rejoining.ms, "ms"],
    ["rejoining, memory", rejoining.peakMiB, "MiB"],
    ["the first page of its replay", opening.ms, "ms"],
    ["its pages, memory", opening.peakMiB + seeking.peakMiB, "MiB"],
    ["a page at any place, median", median(seeks), "ms"],
    ["a page at any place, slowest of 30", Math.max(...seeks), "ms"],
    ["all pages, at the pace of the first 40", (whole.ms * count) / whole.frames / 1000, "s"],
    ["its download", download.ms, "ms"],
    ["its download, memory", download.peakMiB, "MiB"],
    ["`tickhall verify`", await verifying(server, text), "ms"],
  ];
  return rows.map(([what, value, unit]) => ({ what: `${game}, ${figure(moves)} moves: ${what}`, figure: value, unit }));
}

async function bystander(server, moves, viewers) {
  const seats = await longMatches(server, "2048", moves, viewers);
  for (const seat of seats) await resign(await rejoin(seat));
  const short = await (await server.guest()).start("hanoi", "discs-3");
  await short.act({ kind: "move", from: 0, to: 1 });
  await resign(short);

  const sockets = seats.map(({ match }) => {
    const socket = connect(server.url.port, server.url.hostname);
    socket.write(`GET /api/v1/matches/${match}/frames HTTP/1.1\r\nHost: bench\r\n\r\n`);
    return socket;
  });
  await sleep(50);
  const waits = await timesOf(20, () => textOf(server, `/matches/${short.match}/frames`));
  for (const socket of sockets) socket.destroy();
  const afterwards = await server.process.costOf(() => sleep(500));
  const what = `${viewers} viewers open as many replays of ${figure(moves)} moves`;
  return [
    { what: `${what}: a short replay, slowest of 20`, figure: Math.max(...waits), unit: "ms" },
    { what: `${what}: CPU after they hang up`, figure: afterwards.cpuMs, unit: "ms" },
  ];
}

export default async (plan) => {
  const sizes = plan.brief ? [1000] : [10_000, 100_000];
  const rows = await withServer(plan, {}, async (server) => {
    const found = [];
    for (const game of Object.keys(longPlays)) {
      for (const moves of sizes) found.push(...(await oneMatch(server, game, moves)));
    }
    return [...found, ...(await bystander(server, sizes.at(-1), plan.brief ? 2 : 20))];
  });
  const onPostgres = await withServer(plan, { database: "PostgreSQL" }, (server) =>
    oneMatch(server, "hanoi", sizes.at(-1)),
  );
  return [...rows, ...onPostgres.map((row) => ({ ...row, what: `PostgreSQL, ${row.what}` }))];
};
