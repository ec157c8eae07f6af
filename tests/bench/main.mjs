import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chart } from "./chart.mjs";
import { crossings, databaseWrites, failover } from "./cluster.mjs";
import { contenders } from "./contenders.mjs";
import { royale } from "./royale.mjs";
import { churn, climb, cost, lasting, rest, spectators } from "./scenarios.mjs";
import { databases, sweepTable } from "./sweep.mjs";
import { tables } from "./tables.mjs";
import { formats } from "./tournaments.mjs";
import { waitNames, waitsTable } from "./waits.mjs";

const usage = `./run bench [PART...] [--rounds N] [--only SERVER]...
./run bench waits [--only NAME]...
./run bench sweep [--only DATABASE]

PART is cost, matches, lasting, spectators, royale, tournaments, rest, cluster, churn, waits or sweep; all unless some are named.
SERVER is ${Object.keys(contenders).join(", ")}.
Figures and the chart go to build/bench, where those of parts that are not run again are kept.

The part waits prints a table of how long people wait, in a few minutes. NAME is ${waitNames.join(", ")}.
The part sweep times every route, message and subcommand, in under ten minutes. DATABASE is ${databases.join(" or ")}.`;

const full = {
  // The last leaves room under the 20,000 descriptors that some systems allow.
  ladder: [500, 625, 750, 875, 1000, 1250, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 7000, 8000, 9000, 10_000, 11_500],
  compared: [500],
  cost: { matches: 5000, warmUp: 3, seconds: 5 },
  warmUp: 1,
  seconds: 4,
  lasting: { matches: 10_000, warmUp: 5, seconds: 60 },
  crowd: 10_000,
  royale: { seats: [100, 1000], seconds: 10 },
  tournaments: { best: { entrants: 5000, seconds: 7 }, rounds: { entrants: 1000, seconds: 20 } },
  // Every socket is pinged once in that time.
  restSeconds: 20,
  cluster: { matches: 1000, warmUp: 3, seconds: 10, settling: 50, counting: 45, orphans: 1000 },
  churn: { clients: 1000, samples: 18, seconds: 30 },
};

const brief = {
  ladder: [10],
  compared: [10],
  cost: { matches: 10, warmUp: 0, seconds: 1 },
  warmUp: 0,
  seconds: 1,
  lasting: { matches: 10, warmUp: 0, seconds: 1 },
  crowd: 5,
  royale: { seats: [10], seconds: 1 },
  tournaments: { best: { entrants: 100, seconds: 1 }, rounds: { entrants: 10, seconds: 1 } },
  restSeconds: 1,
  cluster: { matches: 5, warmUp: 0, seconds: 1, settling: 0, counting: 1, orphans: 3 },
  churn: { clients: 20, samples: 3, seconds: 1 },
};

/** Takes turns among `names`, so that a slow spell of the machine falls on all alike. */
async function interleaved(plan, names, run) {
  const runs = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 1; round <= plan.rounds; round++) {
    for (const name of names) {
      console.error(`Round ${round} of ${plan.rounds}: ${name}`);
      runs[name].push(await run(name));
    }
  }
  return runs;
}

const parts = {
  cost(plan) {
    const servers = plan.servers.filter((name) => !name.startsWith("colyseus")); // It does not hold that many.
    return interleaved(plan, servers, (name) => cost(plan, contenders[name]));
  },
  matches: (plan) => interleaved(plan, plan.servers, (name) => climb(plan, contenders[name])),
  lasting,
  spectators: async (plan) => (await interleaved(plan, ["spectators"], () => spectators(plan))).spectators,
  royale: (plan) => interleaved(plan, plan.royale.seats, (seats) => royale(plan, seats)),
  tournaments: async (plan) => ({
    sizes: plan.tournaments,
    runs: await interleaved(plan, Object.keys(formats), (format) => formats[format](plan)),
  }),
  rest: async (plan) => (await interleaved(plan, ["rest"], () => rest(plan))).rest,
  cluster: async (plan) => ({
    matches: plan.cluster.matches,
    loads: await interleaved(plan, Object.keys(crossings), (name) => crossings[name](plan)),
    writes: await databaseWrites(plan),
    failovers: (await interleaved(plan, ["failover"], () => failover(plan))).failover,
  }),
  churn,
};

/** The parts that give a table of their own. When one is run alone, --only takes its `names`. */
const reports = {
  waits: { names: waitNames, table: waitsTable },
  sweep: { names: databases, table: sweepTable },
};

async function measure(plan, names, out) {
  const file = join(out, "figures.json");
  const kept = () => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});
  mkdirSync(out, { recursive: true });
  for (const part of names) {
    const figures = await parts[part](plan);
    writeFileSync(file, JSON.stringify({ ...kept(), [part]: figures }));
  }
  const found = { compared: plan.compared, crowd: plan.crowd, ...kept() };
  writeFileSync(join(out, "chart.svg"), chart(found));
  console.log(`${tables(found)}\nThe chart is ${join(out, "chart.svg")}.\n`);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string" },
      only: { type: "string", multiple: true },
      build: { type: "string" },
      out: { type: "string" },
      brief: { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  const plan = {
    ...(values.brief ? brief : full),
    brief: values.brief ?? false,
    build: resolve(values.build ?? "build"),
    rounds: Number(values.rounds ?? (values.brief ? 1 : 3)),
    servers: values.only ?? (values.brief ? ["tickhall", "floor"] : Object.keys(contenders)),
  };
  const asked = positionals.length > 0 ? positionals : Object.keys({ ...parts, ...reports });
  const alone = reports[asked.join()];
  const understood =
    asked.every((part) => part in parts || part in reports) &&
    (values.only ?? []).every((name) => (alone?.names ?? Object.keys(contenders)).includes(name));
  if (values.help || !understood || !(plan.rounds >= 1)) {
    console.log(usage);
    return values.help ? 0 : 2;
  }

  const measured = asked.filter((part) => part in parts);
  if (measured.length > 0) await measure(plan, measured, values.out ?? join(plan.build, "bench"));
  for (const part of asked.filter((name) => name in reports)) {
    console.log(await reports[part].table(plan, alone && values.only));
  }
  return 0;
}

process.exitCode = await main();
