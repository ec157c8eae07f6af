import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Server } from "./server";

const shellFlags = ["-bail", "-cmd", ".timeout 30000"];

/** Runs SQL beside the server, as an operator would, and returns what it prints. */
export function sql(server: Pick<Server, "database">, statements: string) {
  return execFileSync("sqlite3", [...shellFlags, server.database, statements], { encoding: "utf8" }).trim();
}

/** The tick and the log that are stored of each unfinished match, in its own rows and in the journal. */
export function storedProgress(server: Pick<Server, "database">) {
  const lines = sql(
    server,
    `BEGIN;
     SELECT id || ' ' || tick || ' 0 ' || coalesce(entries, '') FROM matches LEFT JOIN logs ON match_id = id
       WHERE id IN (SELECT match_id FROM seats);
     SELECT progress FROM journal`,
  );
  const progress = new Map();
  for (const [, match, tick, entries] of lines.matchAll(/^(\w+) (\d+) \d+ ?(.*)$/gm)) {
    const before = progress.get(match) ?? { tick: 0, log: [] };
    progress.set(match, {
      tick: Math.max(before.tick, Number(tick)),
      log: [...before.log, ...JSON.parse(`[${entries}]`)],
    });
  }
  return progress;
}

/** Holds the database's write lock while `work` runs. */
export async function withWriteLock(server: Server, work: () => Promise<void>) {
  const shell = spawn("sqlite3", [...shellFlags, server.database], { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(shell, "close");
  shell.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(shell.stdout, "data");
  try {
    await work();
  } finally {
    shell.stdin.end("ROLLBACK;\n");
    await closed;
  }
}

/** A hash of each file in the folder, by name. */
export function contentsOf(folder: string) {
  const hash = (name: string) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return Object.fromEntries(readdirSync(folder).map((name) => [name, hash(name)]));
}
