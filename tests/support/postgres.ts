import { Postgres } from "../../scripts/services.mjs";

let postgres: Postgres | undefined;
const databaseOfFolder = new Map<string, string>();

/** While `work` runs, each data folder that is given to the program stands for a PostgreSQL database. */
export async function usePostgres(work: () => Promise<void>) {
  postgres = new Postgres();
  try {
    await postgres.start();
    await work();
  } finally {
    await postgres.remove();
  }
}

export function withDatabase(args: string[]) {
  if (!postgres || !args.includes("--data")) return args;
  const at = args.indexOf("--data");
  const folder = args[at + 1];
  if (!databaseOfFolder.has(folder)) databaseOfFolder.set(folder, postgres.createDatabase());
  return [...args.slice(0, at), "--database", databaseOfFolder.get(folder), ...args.slice(at + 2)];
}
