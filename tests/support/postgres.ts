import { rmSync } from "node:fs";
import { Postgres } from "../../scripts/services.mjs";

let blank: Postgres | undefined;

/** One that is ready to be started. */
export function newPostgres() {
  if (!blank) {
    blank = new Postgres();
    blank.initialise();
    process.on("exit", () => rmSync(blank.folder, { recursive: true, force: true }));
  }
  // Autovacuum would go on visiting the database of every test that has ended.
  const copy = new Postgres({ autovacuum: false });
  copy.initialiseAs(blank);
  return copy;
}

let postgres: Postgres | undefined;
let migrated: string;
const databaseOfFolder = new Map<string, string>();

/** While `work` runs, each data folder that is given to the program stands for a PostgreSQL database. */
export async function usePostgres(migrate: (url: string) => Promise<void>, work: () => Promise<void>) {
  postgres = newPostgres();
  try {
    await postgres.start();
    migrated = postgres.createDatabase();
    await migrate(migrated);
    await work();
  } finally {
    await postgres.remove();
  }
}

/** The folder's database is to have its tables already, since a copy takes half the time of a migration. */
export function beginWithTables(folder: string) {
  if (postgres)
    databaseOfFolder.set(folder, postgres.createDatabase(`TEMPLATE ${migrated.split("/").at(-1)} STRATEGY FILE_COPY`));
}

export function withDatabase(args: string[]) {
  if (!postgres || !args.includes("--data")) return args;
  const at = args.indexOf("--data");
  const folder = args[at + 1];
  if (!databaseOfFolder.has(folder)) databaseOfFolder.set(folder, postgres.createDatabase());
  return [...args.slice(0, at), "--database", databaseOfFolder.get(folder), ...args.slice(at + 2)];
}
