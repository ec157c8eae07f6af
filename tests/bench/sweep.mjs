// Times every route, socket message and subcommand in a hall of the usual size and in one ten times as large.
import { once } from "node:events";
import { Provider } from "../support/provider.mjs";
import { untilSettled } from "./crowd.mjs";
import { withServer } from "./server.mjs";
import { figure, median, table, timed } from "./statistics.mjs";
import { cases } from "./sweep/cases.mjs";
import { fill } from "./sweep/fill.mjs";
import { Hall } from "./sweep/hall.mjs";

export const databases = ["SQLite", "PostgreSQL"];

const usual = {
  players: 300,
  races: 100,
  liveMatches: 100,
  collections: 4,
  published: 10_000,
  levelsInFile: 500,
  codesInFile: 20,
  longMoves: 2000,
  heavy: { results: 300, races: 20, unfinished: 50, uploads: 20, drafts: 90 },
};

const brief = {
  players: 8,
  races: 1,
  liveMatches: 1,
  collections: 1,
  published: 20,
  levelsInFile: 10,
  codesInFile: 1,
  longMoves: 20,
  heavy: { results: 3, races: 1, unfinished: 1, uploads: 1, drafts: 1 },
};

const tenfold = (size) =>
  typeof size === "number"
    ? 10 * size
    : Object.fromEntries(Object.entries(size).map(([key, one]) => [key, tenfold(one)]));

const usualFlags = ["--any-pace", "--max-starts-per-minute", "100000", "--max-shared-matches-per-player", "1000"];

async function timeRun(hall, { run }, round) {
  let ms;
  const time = async (work) => {
    const began = performance.now();
    const answer = await work();
    ms = performance.now() - began;
    return answer;
  };
  const wholeMs = await timed(() => run(hall, time, round));
  hall.closeSockets();
  return { ms: ms ?? wholeMs, wholeMs };
}

/** The last runs count, because PostgreSQL may change to a general plan at a statement's sixth. */
async function timeCase(plan, hall, each) {
  await untilSettled(hall.server);
  const first = await timeRun(hall, each, 0);
  const runs = each.once ? 1 : Math.min(plan.brief ? 2 : 11, 600 / first.wholeMs);
  const times = [first.ms];
  while (times.length < runs) times.push((await timeRun(hall, each, times.length)).ms);
  return median(times.slice(-5));
}

/** Gives the milliseconds of each case by its name. */
async function timeCases(plan, hall, database) {
  const times = new Map();
  for (const each of cases.filter(({ only = database }) => only === database)) {
    const ms = await timeCase(plan, hall, each).catch((cause) => {
      throw new Error(`The case "${each.name}" failed on ${database}.`, { cause });
    });
    times.set(each.name, ms);
  }
  return times;
}

/** Fills SQLite, and copies that into PostgreSQL before any case has changed it. */
async function timeSize(plan, size, wanted, inTime) {
  const provider = await Provider.start();
  const flags = [...usualFlags, ...provider.flags];
  return withServer(plan, { flags }, async (sqlite) => {
    console.error(`Sweep: ${figure(size.players)} players`);
    const data = await inTime(fill(sqlite, size));
    await sqlite.process.stop("SIGTERM");
    const timeOn = (server, database) =>
      inTime(timeCases(plan, new Hall(server, size, { ...data, provider }), database));
    const times = {};
    if (wanted.includes("PostgreSQL")) {
      const database = "PostgreSQL";
      times.PostgreSQL = await withServer(plan, { database, flags }, (postgres) => timeOn(postgres, database));
    }
    if (wanted.includes("SQLite")) times.SQLite = await timeOn(sqlite, "SQLite");
    return times;
  }).finally(provider.close);
}

export async function sweepTable(plan, wanted = databases) {
  const deadline = AbortSignal.timeout(590_000);
  const tooLate = once(deadline, "abort").then(() => Promise.reject(new Error("The sweep took ten minutes.")));
  tooLate.catch(() => {}); // It means nothing once the sweep is over.
  const inTime = (work) => Promise.race([work, tooLate]);
  const size = plan.brief ? brief : usual;
  const small = await timeSize(plan, size, wanted, inTime);
  const large = await timeSize(plan, tenfold(size), wanted, inTime);

  const shown = (ms) => (ms === undefined ? "" : figure(ms, ms < 10 ? 1 : 0));
  const rows = cases.map(({ name, subject }) => {
    const pairs = wanted.map((database) => [small[database].get(name), large[database].get(name)]);
    const cells = pairs.flatMap(([one, ten]) => [shown(one), shown(ten), ten ? `${figure(ten / one, 1)}×` : ""]);
    const slowest = Math.max(...pairs.map(([, ten]) => ten ?? 0));
    return { slowest, cells: [name.replace(subject, `\`${subject}\``), ...cells] };
  });
  return table(
    ["case", ...wanted.flatMap((database) => [`${database}, ms`, "tenfold", "growth"])],
    rows.sort((one, other) => other.slowest - one.slowest).map(({ cells }) => cells),
  );
}
