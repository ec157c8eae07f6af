// A server on all the cores, with its database, for what is measured from Node.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findService, Postgres } from "../../scripts/services.mjs";
import { Client } from "./client.mjs";
import { cores, Process, withFolder } from "./rig.mjs";

export const password = "correct horse battery";

class Server {
  /** `postgres` is absent on SQLite. */
  constructor(plan, folder, flags, postgres) {
    this.binary = process.env.TICKHALL_BINARY ?? join(plan.build, "tickhall");
    this.folder = folder;
    this.flags = flags;
    this.postgres = postgres;
    this.databaseUrl = postgres?.createDatabase();
  }

  /** The flags by which a command finds the database. */
  get place() {
    return this.postgres ? ["--database", this.databaseUrl] : ["--data", this.folder];
  }

  async start(place = this.place) {
    const usual = ["--port", this.url?.port ?? "0", "--house-bots", "0", "--unlimited-from", "127.0.0.1/32"];
    this.process = new Process(cores.join(","), [this.binary, "serve", ...place, ...usual, ...this.flags]);
    this.url = await this.process.url();
  }

  async restart(place) {
    await this.process.stop("SIGTERM");
    await this.start(place);
  }

  /** Runs a subcommand on the same database, and returns what it prints. */
  command(...words) {
    return execFileSync(this.binary, [...words, ...this.place], { encoding: "utf8", maxBuffer: 1 << 28 });
  }

  /** Returns what the statements print, with `|` between columns. */
  sql(statements) {
    const psql = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set=ON_ERROR_STOP=1"];
    const shell = this.postgres
      ? [findService("psql"), [...psql, this.databaseUrl]]
      : ["sqlite3", ["-bail", "-cmd", ".timeout 30000", join(this.folder, "tickhall.db")]];
    return execFileSync(...shell, { input: `${statements};\n`, encoding: "utf8", maxBuffer: 1 << 28 }).trim();
  }

  anonymous() {
    return new Client(this);
  }

  guest() {
    return this.enter("/guests");
  }

  account(name) {
    return this.enter("/accounts", { name, password });
  }

  async enter(path, body) {
    const { token, player } = await this.anonymous().post(path, body);
    return new Client(this, token, player);
  }
}

/** Gives `use` a running server with an empty database, which is "SQLite" or "PostgreSQL". */
export function withServer(plan, { database = "SQLite", flags = [] }, use) {
  return withFolder(async (folder) => {
    const postgres = database === "PostgreSQL" ? new Postgres() : undefined;
    let server;
    try {
      await postgres?.start();
      server = new Server(plan, folder, flags, postgres);
      await server.start();
      return await use(server);
    } finally {
      await server?.process?.stop("SIGKILL");
      await postgres?.remove();
    }
  });
}
