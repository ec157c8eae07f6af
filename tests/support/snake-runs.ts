// Whole runs of Snake's variants, as a house bot played them, which would take minutes to play again.
import { readFileSync } from "node:fs";
import { sql } from "./database";
import { untilStored } from "./play";
import type { Server } from "./server";

export const snakeRuns = JSON.parse(readFileSync(new URL("snake-runs.json", import.meta.url), "utf8"));

/** Each input of a run is a tick, and then a direction or whether boost is on. */
function logOf({ inputs }) {
  return inputs.split(",").map((input: string, index: number) => {
    const [tick, key] = input.split(" ");
    const action = key === "on" || key === "off" ? { kind: "boost", on: key === "on" } : { kind: "turn", to: key };
    return { tick: Number(tick), seat: 0, n: index + 1, action };
  });
}

/** Makes the run an account's unfinished match, paused at that tick, on a server that has just started again. */
export async function recordedRun(server: Server, variant: string, tick: number, name = "Anna") {
  const player = await server.account(name);
  const match = await player.start("snake", variant);
  await match.act({ kind: "pause", on: true });
  await untilStored(player, match);
  await server.stop();
  const log = logOf(snakeRuns[variant]).filter((entry) => entry.tick <= tick);
  sql(
    server,
    `BEGIN; DELETE FROM tails; DELETE FROM logs WHERE match_id = '${match.id}';
     UPDATE matches SET seed = '${snakeRuns[variant].seed}', tick = ${tick} WHERE id = '${match.id}';
     UPDATE seats SET played = 1 WHERE match_id = '${match.id}';
     INSERT INTO logs (match_id, last_entry, entries)
       VALUES ('${match.id}', ${log.length}, '${JSON.stringify(log).slice(1, -1)}'); COMMIT`,
  );
  await server.start();
  return { player, id: match.id, log };
}

/** The same, played to its end. */
export async function finishedRun(server: Server, variant: string) {
  const run = await recordedRun(server, variant, snakeRuns[variant].ticks - 1);
  const match = await run.player.join(run.id);
  match.send({ kind: "pause", on: false });
  return { ...run, result: await match.result() };
}
