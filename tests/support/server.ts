import { join } from "node:path";
import { Client } from "./client";
import { withDatabase } from "./postgres";
import { Program, type ProgramOptions } from "./program";
import type { Socket } from "./socket";

export const password = "correct horse battery";

/** Resolves to the URL that a starting server prints. */
export function listeningUrl(program: Program) {
  return new Promise<string>((resolve, reject) => {
    program.child.stdout.on("data", () => {
      const url = /^listening on (\S+)\n/m.exec(program.stdout)?.[1];
      if (url) resolve(url);
    });
    program.ended().then(({ status, stderr }) => reject(new Error(`The server exited ${status}:\n${stderr}`)), reject);
  });
}

/** The real server on a free port. It keeps its port and its data folder through restarts. */
export class Server {
  url = "";
  port = 0;
  /** Tests play faster than people. A change holds from the next start. */
  anyPace = true;
  /** It prints to a terminal, from the next start. */
  atTerminal = false;
  /** Every socket that a `Client` opened. */
  readonly sockets: Socket[] = [];
  private readonly runs: Program[] = [];
  private running: Program | undefined;

  constructor(
    readonly dataFolder: string,
    private readonly flags: string[] = [],
    private readonly options: ProgramOptions = {},
  ) {}

  private get placeAndFlags() {
    return this.flags.includes("--database") ? this.flags : ["--data", this.dataFolder, ...this.flags];
  }

  /** A file or a URL. */
  get database() {
    const args = withDatabase(this.placeAndFlags);
    return args.includes("--database") ? args[args.indexOf("--database") + 1] : join(this.dataFolder, "tickhall.db");
  }

  get onPostgres() {
    return this.database.startsWith("postgres://");
  }

  get pid() {
    return this.running?.child.pid;
  }

  /** Of the latest run. */
  get stdout() {
    return this.runs.at(-1)?.stdout ?? "";
  }

  /** Standard error of every run so far. */
  get log() {
    return this.runs.map((run) => run.stderr).join("");
  }

  async start() {
    const args = ["serve", "--port", String(this.port), ...this.placeAndFlags];
    // House bots would turn up in every list of live matches.
    if (!args.includes("--house-bots")) args.push("--house-bots", "0");
    // On PostgreSQL the folder is only for what waits at a stop, which must not land in the repository.
    const env = { TICKHALL_DATA: this.dataFolder, TICKHALL_ANY_PACE: String(this.anyPace), ...this.options.env };
    this.running = new Program(args, { ...this.options, env, atTerminal: this.atTerminal });
    this.runs.push(this.running);
    // A server that listens on every interface is still reached over loopback.
    this.url = (await listeningUrl(this.running)).replace("//0.0.0.0:", "//127.0.0.1:");
    this.port = Number(new URL(this.url).port);
  }

  /** Sends SIGTERM, and fails unless the server exits cleanly. */
  async stop() {
    const end = await this.end("SIGTERM");
    if (!end || end.status === 0) return;
    throw new Error(`The server did not exit cleanly (${end.status ?? "it hung or crashed"}):\n${end.stderr}`);
  }

  /**
   * Sends SIGTERM, and returns the exit status. Fails if the server still runs 5 s after it said that it was stopping.
   * It is then killed, which changes nothing once it has begun to exit. So neither a late timer here nor a slow
   * release of its memory can fail a server that kept its own deadline.
   */
  async stopInTime() {
    const program = this.running;
    const since = program.stderr.length;
    let deadline: NodeJS.Timeout | undefined;
    program.child.stderr.on("data", () => {
      if (program.stderr.includes('"Stopping."', since))
        deadline ??= setTimeout(() => program.child.kill("SIGKILL"), 5000);
    });
    const { status, stderr } = await this.end("SIGTERM").finally(() => clearTimeout(deadline));
    if (!deadline) throw new Error(`The server never said that it was stopping:\n${stderr}`);
    if (status === null)
      throw new Error(`The server did not exit within 5 s (${program.child.signalCode}):\n${stderr}`);
    return status;
  }

  /** Sends SIGKILL, as a crash would. */
  async kill() {
    await this.end("SIGKILL");
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** A client with no login. */
  anonymous() {
    return new Client(this);
  }

  guest() {
    return this.anonymous().enter("/guests");
  }

  account(name: string) {
    return this.anonymous().enter("/accounts", { name, password });
  }

  login(name: string) {
    return this.anonymous().enter("/logins", { name, password });
  }

  private async end(signal: NodeJS.Signals) {
    const program = this.running;
    if (!program) return undefined;
    this.running = undefined;
    program.child.kill(signal);
    const watchdog = setTimeout(() => program.child.kill("SIGKILL"), 30_000);
    return program.ended().finally(() => clearTimeout(watchdog));
  }
}
