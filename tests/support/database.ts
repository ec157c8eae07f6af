import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findService } from "../../scripts/services.mjs";
import type { Server } from "./server";

/** The database's own shell, set to print rows alike. It reads statements from standard input. */
function shellOf({ database }: Pick<Server, "database">): [string, string[]] {
  if (!database.startsWith("postgres://")) return ["sqlite3", ["-bail", "-cmd", ".timeout 30000", database]];
  return [
    findService("psql"),
    ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set=ON_ERROR_STOP=1", database],
  ];
}

/** Runs SQL beside the server, as an operator would, and returns what it prints. */
export function sql(server: Pick<Server, "database">, statements: string) {
  return execFileSync(...shellOf(server), { input: `${statements};\n`, encoding: "utf8", maxBuffer: 1 << 28 }).trim();
}

/** Every row of every table, as text. */
export function dump({ database, onPostgres }: Server) {
  const [program, args] = onPostgres
    ? [findService("pg_dump"), ["--inserts", database]]
    : ["sqlite3", [database, ".dump"]];
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** PostgreSQL has no such check, and lets no reference break. */
export function expectSoundFile(server: Server) {
  if (!server.onPostgres) expect(sql(server, "PRAGMA integrity_check; PRAGMA foreign_key_check")).toBe("ok");
}

/** The tick and the log that are stored of each unfinished match, in its own rows and among the tails. */
export function storedProgress(server: Pick<Server, "database">) {
  const lines = sql(
    server,
    `BEGIN ${server.database.startsWith("postgres://") ? "ISOLATION LEVEL REPEATABLE READ" : ""};
     SELECT id || ' ' || tick || ' 0 ' || coalesce(entries, '') FROM matches LEFT JOIN logs ON match_id = id
       WHERE id IN (SELECT match_id FROM seats) ORDER BY last_entry;
     SELECT progress FROM tails ORDER BY id`,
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
export function withWriteLock(server: Server, work: () => Promise<void>) {
  const lock = "BEGIN; SELECT 'locked' FROM pg_advisory_xact_lock(hashtext('tickhall writes'))";
  return withLock(server, server.onPostgres ? lock : "BEGIN IMMEDIATE; SELECT 'locked'", work);
}

/** `statements` begin a transaction, take a lock and print something. */
export async function withLock(server: Server, statements: string, work: () => Promise<void>) {
  const shell = spawn(...shellOf(server), { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(shell, "close");
  shell.stdin.write(`${statements};\n`);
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
