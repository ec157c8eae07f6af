import { clusterTables } from "./cluster-tables.mjs";
import { contenders } from "./contenders.mjs";
import { royaleTable } from "./royale.mjs";
import { figure, median, spread, spreadOf, table } from "./statistics.mjs";
import { tournamentsTable } from "./tournaments.mjs";

export const mostHeld = (climb) => climb.findLast(({ held }) => held)?.matches ?? 0;
export const heldAt = (climbs, matches) => climbs.flat().filter((step) => step.matches === matches && step.held);

function contest({ matches, compared }) {
  const loads = compared.map((load) => figure(load));
  return table(
    [
      "server",
      "matches held",
      "first load not held",
      "its CPU then (%)",
      "the generator's (%)",
      ...loads.map((load) => `µs a message at ${load}`),
    ],
    Object.entries(matches).map(([name, climbs]) => {
      const failures = climbs.flatMap((steps) => steps.find(({ held }) => !held) ?? []);
      const atFailure = (key) => (failures.length > 0 ? spreadOf(failures, key) : "none");
      return [
        contenders[name].title,
        spread(climbs.map(mostHeld)),
        ...["matches", "cpuPercent", "generatorPercent"].map(atFailure),
        ...compared.map((load) => spreadOf(heldAt(climbs, load), "usPerMessage", 1)),
      ];
    }),
  );
}

function costs({ cost }) {
  const timesThatOf = (runs) => cost.tickhall?.map((own, round) => own.usPerMessage / runs[round].usPerMessage) ?? [];
  return table(
    ["server", "µs a message", "CPU (% of a core)", "rounds held", "Tickhall's cost as a multiple"],
    Object.entries(cost).map(([name, runs]) => [
      contenders[name].title,
      spreadOf(runs, "usPerMessage", 1),
      spreadOf(runs, "cpuPercent", 1),
      `${runs.filter(({ held }) => held).length} of ${runs.length}`,
      spread(timesThatOf(runs), 2),
    ]),
  );
}

function underLoad({ cost, lasting }) {
  const loads = cost?.tickhall ? [[`${figure(cost.tickhall[0].matches)} matches`, cost.tickhall]] : [];
  if (lasting) loads.push([`${figure(lasting.matches)} for a minute (${lasting.held ? "" : "not "}held)`, [lasting]]);
  const columns = loads.map(([, steps]) =>
    steps.map((step) => ({
      ...step,
      messagesPerSecond: (1000 * step.messages) / step.ms,
      resultsPerSecond: (1000 * step.results) / step.ms,
      matchKiB: step.grownKiB / step.matches,
    })),
  );
  const row = (title, key, decimals) => [title, ...columns.map((steps) => spreadOf(steps, key, decimals))];
  return table(
    ["Tickhall", ...loads.map(([title]) => title)],
    [
      row("CPU (% of a core)", "cpuPercent", 1),
      row("ticks a second", "ticksPerSecond", 1),
      row("messages delivered a second", "messagesPerSecond"),
      row("results stored a second", "resultsPerSecond"),
      row("input to frame, 99th percentile (ms)", "p99Ms", 1),
      row("memory a match with its socket (KiB)", "matchKiB", 1),
    ],
  );
}

function crowds({ spectators = [], rest = [], crowd }) {
  const rows = (runs, lines) =>
    runs.length === 0 ? [] : lines.map(([title, ...how]) => [title, spreadOf(runs, ...how)]);
  const held = spectators.filter((run) => run.held).length;
  return table(
    [`${figure(crowd)} sockets`, "figure"],
    [
      ...(spectators.length > 0 ? [["watching one run: rounds held", `${held} of ${spectators.length}`]] : []),
      ...rows(spectators, [
        ["watching one run: the stalest spectator (ms)", "stalestMs"],
        ["watching one run: players' input to frame, 99th percentile (ms)", "p99Ms", 1],
        ["watching one run: CPU (% of a core)", "cpuPercent", 1],
      ]),
      ...rows(rest, [
        ["idle: memory each (KiB)", "idleKiB", 1],
        ["in puzzles at rest: memory each (KiB)", "restingKiB", 1],
        ["in puzzles at rest: CPU (% of a core)", "cpuPercent", 2],
      ]),
    ],
  );
}

function memoryInChurn({ churn }) {
  const third = Math.ceil(churn.length / 3);
  const sum = (samples, key) => samples.reduce((total, sample) => total + sample[key], 0);
  const rows = [0, third, 2 * third].map((from) => {
    const samples = churn.slice(from, from + third);
    const minute = (count) => figure(sum(churn.slice(0, count), "ms") / 60_000);
    return [
      `${minute(from)} to ${minute(from + third)}`,
      figure(sum(samples, "arrivals")),
      figure(sum(samples, "results")),
      figure(median(samples.map(({ residentKiB }) => residentKiB / 1024)), 1),
      figure(Math.max(...samples.map(({ residentKiB }) => residentKiB / 1024)), 1),
    ];
  });
  return table(["minutes of churn", "new sockets", "results seen", "median memory (MiB)", "most (MiB)"], rows);
}

export function tables(found) {
  return [
    found.cost && costs(found),
    found.matches && contest(found),
    (found.cost?.tickhall || found.lasting) && underLoad(found),
    (found.spectators || found.rest) && crowds(found),
    found.tournaments && tournamentsTable(found.tournaments),
    found.royale && royaleTable(found.royale),
    found.cluster && clusterTables(found.cluster),
    found.churn && memoryInChurn(found),
  ]
    .filter(Boolean)
    .join("\n");
}
