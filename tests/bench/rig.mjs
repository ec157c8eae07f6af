// A server on one core and the load generator on another.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const cores = readFileSync("/proc/self/status", "utf8")
  .match(/Cpus_allowed_list:\s*(.*)/)[1]
  .match(/\d+/g);

/** User and system time of all the threads of a process. */
export function cpuMsOf(pid) {
  const threads = `/proc/${pid}/task`;
  const nanoseconds = (thread) => {
    try {
      return Number.parseInt(readFileSync(`${threads}/${thread}/schedstat`, "utf8"), 10);
    } catch (fault) {
      if (fault.code === "ENOENT" || fault.code === "ESRCH") return 0; // The thread that starts a server ends early.
      throw fault;
    }
  };
  return readdirSync(threads).reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
}

export class Process {
  /** It cannot outlive the benchmark. Node has raised its limit of descriptors, and hands that down. */
  constructor(core, command) {
    this.name = command[0];
    this.child = spawn("setpriv", ["--pdeathsig", "KILL", "taskset", "--cpu-list", core, ...command], {
      env: { ...process.env, NODE_ENV: "production" },
    });
    this.exit = once(this.child, "close");
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    this.complaints = "";
    this.child.stderr.on("data", (text) => {
      this.complaints = (this.complaints + text).slice(-2000);
    });
    this.child.stdin.on("error", () => {});
  }

  async nextLine() {
    const { done, value } = await this.lines.next();
    if (!done) return value;
    await this.exit;
    throw new Error(`${this.name} ended. ${this.complaints}`);
  }

  cpuMs() {
    return cpuMsOf(this.child.pid);
  }

  /** A number of its status file, such as "Threads". */
  status(name) {
    return Number(readFileSync(`/proc/${this.child.pid}/status`, "utf8").match(`${name}:\\s*(\\d+)`)[1]);
  }

  residentKiB() {
    return this.status("VmRSS");
  }

  /** What `work` takes: its time, this process's CPU, and how far its memory rose above where it was. */
  async costOf(work) {
    writeFileSync(`/proc/${this.child.pid}/clear_refs`, "5"); // Resets the peak.
    const [began, cpuBefore, residentBefore] = [performance.now(), this.cpuMs(), this.residentKiB()];
    await work();
    const [ms, cpuMs] = [performance.now() - began, this.cpuMs() - cpuBefore];
    return { ms, cpuMs, cpuPercent: (100 * cpuMs) / ms, peakMiB: (this.status("VmHWM") - residentBefore) / 1024 };
  }

  /** Has the generator obey a command, and returns what it saw meanwhile. */
  async obey(command, number = 0) {
    this.child.stdin.write(`${command} ${number}\n`);
    return JSON.parse(await this.nextLine());
  }

  /** Of a server. */
  async url() {
    return new URL((await this.nextLine()).replace("listening on ", ""));
  }

  async stop(signal) {
    this.child.kill(signal);
    await this.exit;
  }
}

export async function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "tickhall-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives `use` the running server, and `ask`, which has the generator obey a command and says what that cost. */
export async function withRig(build, contender, use, data) {
  if (!data) return withFolder((folder) => withRig(build, contender, use, folder));
  const server = new Process(cores[0], contender.command(build, data));
  let generator;
  try {
    const url = await server.url();
    generator = new Process(cores.at(-1), [join(build, "tickhall_load"), url.port, contender.dialect]);
    const emptyKiB = server.residentKiB();

    async function ask(command, number) {
      const before = [server.cpuMs(), generator.cpuMs()];
      const seen = await generator.obey(command, number);
      const cpuMs = server.cpuMs() - before[0];
      return {
        ...seen,
        cpuPercent: (100 * cpuMs) / seen.ms,
        generatorPercent: (100 * (generator.cpuMs() - before[1])) / seen.ms,
        usPerMessage: (1000 * cpuMs) / seen.messages,
        ticksPerSecond: (1000 * seen.ticks) / seen.tickingMs,
        residentKiB: server.residentKiB(),
        grownKiB: server.residentKiB() - emptyKiB,
      };
    }
    return await use({ url, ask, pid: server.child.pid });
  } finally {
    await generator?.stop("SIGKILL");
    await server.stop("SIGKILL");
  }
}
