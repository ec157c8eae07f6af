// A PostgreSQL and a NATS of one's own, for the tests, the benchmark and `./run cluster`. Neither outlives its parent.
import { execFileSync, spawn } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const unpacked = fileURLToPath(new URL("../build/services", import.meta.url));
const places = ["/usr/lib/postgresql/17/bin", "/usr/lib/postgresql/15/bin", "/usr/bin", "/usr/sbin"];

/** The PATH, and then where Debian installs these programs and where `./run` unpacks them. */
export const servicePath = [process.env.PATH, ...places, ...places.map((place) => unpacked + place)].join(delimiter);

export function findService(name) {
  const found = servicePath
    .split(delimiter)
    .map((folder) => join(folder, name))
    // Debian's wrapper is a Perl script, which doubles the cost of running psql.
    .find((file) => existsSync(file) && !realpathSync(file).endsWith("/pg_wrapper"));
  if (!found) throw new Error(`There is no ${name}. ./run test and ./run cluster fetch it.`);
  return found;
}

/** A program that says when it is ready. It is in a group of its own, so that Ctrl-C reaches only its parent. */
export class Service {
  log = "";

  /** `orphaned` is the signal that it gets if its parent dies. */
  launch(command, readyWhen, { orphaned = "KILL", privileges = [], ...options } = {}) {
    this.log = "";
    this.child = spawn("setpriv", [...privileges, "--pdeathsig", orphaned, ...command], { detached: true, ...options });
    this.closed = new Promise((done) => this.child.on("close", done));
    return new Promise((ready, fail) => {
      const hear = (said) => {
        this.log = (this.log + said).slice(-20_000);
        const found = readyWhen.exec(this.log);
        if (found) ready(found);
      };
      this.child.stdout.on("data", hear);
      this.child.stderr.on("data", hear);
      this.child.on("error", fail);
      this.closed.then(() => fail(new Error(`${command[0]} ended:\n${this.log}`)));
    });
  }

  signal(signal) {
    this.child?.kill(signal);
  }

  async end(signal) {
    this.signal(signal);
    await this.closed;
  }
}

/** It keeps its port through restarts. */
export class Nats extends Service {
  port = -1;
  // No other test listens on this address, so the port stays free while NATS is away.
  address = `127.0.42.${1 + Number(process.env.TEST_PARALLEL_INDEX ?? 0)}`;

  constructor(flags = []) {
    super();
    this.flags = flags;
  }

  get url() {
    return `nats://${this.address}:${this.port}`;
  }

  async start() {
    const command = [findService("nats-server"), "--addr", this.address, "--port", String(this.port), ...this.flags];
    const [, port] = await this.launch(command, /client connections on \S+:(\d+).*Server is ready/s);
    this.port = Number(port);
  }

  kill() {
    return this.end("SIGKILL");
  }
}

const nobody = 65_534;
/** PostgreSQL refuses to run as root. */
const privileges = process.getuid() === 0 ? [`--reuid=${nobody}`, `--regid=${nobody}`, "--clear-groups"] : [];

/** It listens only on a socket in a temporary folder, which also holds its data. The user `tickhall` needs no password. */
export class Postgres extends Service {
  databases = 0;

  constructor({ durable = false, autovacuum = true } = {}) {
    super();
    this.settings = ["listen_addresses=", "lc_messages=C", `fsync=${durable}`, `autovacuum=${autovacuum}`];
  }

  async start() {
    if (!this.folder) this.initialise();
    const settings = this.settings.flatMap((set) => ["-c", set]);
    const command = [join(this.programs, "postgres"), "-D", "data", "-k", this.folder, ...settings];
    await this.launch(command, /ready to accept connections/, { orphaned: "QUIT", privileges, cwd: this.folder });
  }

  urlOf(database) {
    return `postgres://tickhall@${encodeURIComponent(this.folder)}/${database}`;
  }

  /** Returns what the statement prints. */
  run(statement, database = "postgres") {
    const args = ["--no-psqlrc", "--no-align", "--tuples-only", "--command", statement, this.urlOf(database)];
    return execFileSync(findService("psql"), args, { encoding: "utf8" }).trim();
  }

  /** Returns its URL. */
  createDatabase(options = "") {
    const name = `hall${++this.databases}`;
    this.run(`CREATE DATABASE ${name} ${options}`);
    return this.urlOf(name);
  }

  /** As in a crash. It can be started again. */
  kill() {
    return this.end("SIGQUIT");
  }

  async remove() {
    await this.kill();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  initialise() {
    this.makeFolder();
    this.programs = join(findService("postgres"), "..");
    if (privileges.length > 0 && this.programs.startsWith(unpacked)) this.copyPrograms();
    // Like most databases, it does not sort text byte by byte unless told to.
    const flags = "-D data -U tickhall -A trust -E UTF8 --locale C --locale-provider icu --icu-locale en --no-sync";
    execFileSync("setpriv", [...privileges, join(this.programs, "initdb"), ...flags.split(" ")], { cwd: this.folder });
    writeFileSync(join(this.folder, "data/pg_hba.conf"), "local all tickhall trust\nlocal all all scram-sha-256\n");
  }

  /** Quicker than `initialise`. The other must never have been started, and must outlast this one. */
  initialiseAs(other) {
    this.makeFolder();
    this.programs = other.programs;
    execFileSync("cp", ["--archive", join(other.folder, "data"), this.folder]);
  }

  makeFolder() {
    this.folder = mkdtempSync(join(tmpdir(), "tickhall-postgres-"));
    if (privileges.length > 0) chownSync(this.folder, nobody, nobody);
  }

  /** The checkout may be somewhere that only root can reach. */
  copyPrograms() {
    execFileSync("cp", ["-r", "--parents", "usr/lib/postgresql", "usr/share/postgresql", this.folder], {
      cwd: unpacked,
    });
    this.programs = this.programs.replace(unpacked, this.folder);
  }
}
