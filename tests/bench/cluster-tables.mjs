import { figure, spreadOf, table } from "./statistics.mjs";

function costs({ matches, loads }) {
  const row = ([name, runs]) => {
    const waits = name.endsWith("seats") ? ["medianMs", "p99Ms"] : ["medianDelayMs", "p99DelayMs"];
    const summed = runs.map((run) => ({ ...run, all: run.home + run.away + run.nats }));
    return [
      name,
      ...waits.map((key) => spreadOf(runs, key, 2)),
      ...["home", "away", "nats", "all"].map((key) => spreadOf(summed, key, 1)),
    ];
  };
  const shares = ["the match's server (% of a core)", "the other server", "NATS", "all three"];
  return table(
    [`${figure(matches)} matches with`, "median wait (ms)", "99th percentile", ...shares],
    Object.entries(loads).map(row),
  );
}

function stored({ matches, writes, failovers }) {
  const aThousand = (value, decimals) => figure((1000 * value) / matches, decimals);
  return table(
    ["for each 1,000 live matches", "figure"],
    [
      ["results a second", aThousand(writes.results)],
      ["rows written a second", aThousand(writes.rows)],
      ["write-ahead log (KiB a second)", aThousand(writes.walBytes / 1024)],
      ["PostgreSQL's CPU (% of a core)", aThousand(writes.postgres, 1)],
      ["time that the server's writer is busy (%)", aThousand(100 * writes.writing, 1)],
      [`commits a second at ${figure(matches)}, two servers' leases included`, figure(writes.commits)],
      [`from a kill until ${spreadOf(failovers, "matches")} matches are back (s)`, spreadOf(failovers, "last", 1)],
    ],
  );
}

export const clusterTables = (cluster) => `${costs(cluster)}\n${stored(cluster)}`;
