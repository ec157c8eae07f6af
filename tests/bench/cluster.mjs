// Two servers, PostgreSQL, NATS and the generator, which all share the machine's cores. Matches start on the first server.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { Nats, Postgres } from "../../scripts/services.mjs";
import { cores, cpuMsOf, Process } from "./rig.mjs";

function postgresCpuMs({ child: { pid } }) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  const unlessEnded = (child) => {
    try {
      return cpuMsOf(child);
    } catch {
      return 0;
    }
  };
  return [pid, ...children].reduce((sum, child) => sum + unlessEnded(child), 0);
}

async function withCluster(plan, use) {
  const [postgres, nats] = [new Postgres({ durable: true }), new Nats()];
  const processes = [];
  function launch(program, ...args) {
    processes.push(new Process(cores.join(","), [join(plan.build, program), ...args]));
    return processes.at(-1);
  }
  try {
    await Promise.all([postgres.start(), nats.start()]);
    const flags = ["--database", postgres.createDatabase(), "--bus", nats.url, "--unlimited-from", "127.0.0.1/32"];
    const serve = () => launch("tickhall", "serve", "--port", "0", "--threads", "1", "--any-pace", ...flags);
    const [home, away] = [serve(), serve()];
    const [homeUrl, awayUrl] = [await home.url(), await away.url()];
    const generator = launch("tickhall_load", homeUrl.port, "tickhall");
    const clocks = () => ({
      home: home.cpuMs(),
      away: away.cpuMs(),
      nats: cpuMsOf(nats.child.pid),
      postgres: postgresCpuMs(postgres),
    });
    /** Adds each process's share of a core, in percent. */
    async function play(seconds) {
      const before = clocks();
      const seen = await generator.obey("play", seconds);
      const shares = Object.entries(clocks()).map(([name, ms]) => [name, (100 * (ms - before[name])) / seen.ms]);
      return { ...seen, ...Object.fromEntries(shares) };
    }
    return await use({ generator, play, postgres, home, homeUrl, awayUrl });
  } finally {
    for (const process of processes.reverse()) await process.stop("SIGKILL");
    await Promise.all([postgres.remove(), nats.kill()]);
  }
}

/** Each step is a part to fill, or "away" to have those after it connect to the second server. */
function loadOf(...steps) {
  return (plan) =>
    withCluster(plan, async ({ generator, play, awayUrl }) => {
      for (const step of steps) {
        await (step === "away" ? generator.obey("via", awayUrl.port) : generator.obey(step, plan.cluster.matches));
      }
      await play(plan.cluster.warmUp);
      return play(plan.cluster.seconds);
    });
}

export const crossings = {
  "local seats": loadOf("pilots"),
  "forwarded seats": loadOf("away", "commuters"),
  "local spectators": loadOf("pilots", "followers"),
  "remote spectators": loadOf("pilots", "away", "followers"),
};

async function writerSeconds(url) {
  const metrics = await (await fetch(new URL("/metrics", url))).text();
  return Number(metrics.match(/commit_seconds_sum (.*)/)[1]);
}

/** Once matches have begun to be filed for their age. Each figure is a second's. */
export function databaseWrites(plan) {
  return withCluster(plan, async ({ generator, play, postgres, homeUrl }) => {
    const query = `SELECT pg_snapshot_xmax(pg_current_snapshot()), tup_inserted + tup_updated + tup_deleted,
                          pg_current_wal_lsn() - '0/0' FROM pg_stat_database WHERE datname = 'hall1'`;
    const counters = async () => [...postgres.run(query).split("|").map(Number), await writerSeconds(homeUrl)];
    await generator.obey("pilots", plan.cluster.matches);
    await play(plan.cluster.settling);
    const before = await counters();
    const seen = await play(plan.cluster.counting);
    const [commits, rows, walBytes, writing] = (await counters()).map(
      (sum, at) => (1000 * (sum - before[at])) / seen.ms,
    );
    return { commits, rows, walBytes, writing, results: (1000 * seen.results) / seen.ms, postgres: seen.postgres };
  });
}

/** From killing a server to when the last of its snakes is shown again by the other, which is asked for all at once. */
export function failover(plan) {
  return withCluster(plan, async ({ generator, play, postgres, home, awayUrl }) => {
    await generator.obey("pilots", plan.cluster.orphans);
    await play(plan.cluster.warmUp);
    const matches = postgres.run("SELECT match_id FROM seats", "hall1").split("\n");
    const sockets = Array.from(
      { length: Math.ceil(matches.length / 50) },
      () => new WebSocket(`ws://${awayUrl.host}/api/v1/ws`),
    );
    await Promise.all(sockets.map((socket) => once(socket, "open")));
    await home.stop("SIGKILL");
    const began = performance.now();
    let answered = 0;
    await new Promise((done, fail) => {
      function hear(text) {
        const { type } = JSON.parse(text);
        if (type === "error") fail(new Error(`The server sent ${text}`));
        if ((type === "joined" || type === "result") && ++answered === matches.length) done();
      }
      for (const socket of sockets) socket.on("message", hear);
      for (const [index, match] of matches.entries()) {
        sockets[index % sockets.length].send(JSON.stringify({ type: "watch", match }));
      }
    }).finally(() => {
      for (const socket of sockets) socket.terminate();
    });
    return { matches: matches.length, last: (performance.now() - began) / 1000 };
  });
}
