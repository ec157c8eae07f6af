import { spawn } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Program } from "../../support/program";

/** Runs a command of this machine, showing what it prints. */
export async function run(program: string, ...args: string[]) {
  const child = spawn(program, args, { stdio: ["ignore", "inherit", "inherit"] });
  const status = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} exited ${status}`);
}

export interface Context {
  cwd?: string;
  env?: Record<string, string>;
  /** UID:GID */
  user?: string;
}

/** A Debian 12 in a folder. It shares only the kernel and the network with this machine. */
export class System {
  readonly env: Record<string, string> = {
    HOME: "/root",
    LANG: "C.UTF-8",
    PATH: "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin",
    ...(process.env.NODE_EXTRA_CA_CERTS ? { NODE_EXTRA_CA_CERTS: "/etc/extra-ca.pem" } : {}),
  };

  constructor(readonly folder: string) {}

  static async bootstrap(folder: string) {
    await run("debootstrap", "--variant=minbase", "bookworm", folder);
    const system = new System(folder);
    for (const file of ["/etc/hosts", "/etc/resolv.conf"]) copyFileSync(file, system.path(file));
    if (process.env.NODE_EXTRA_CA_CERTS)
      copyFileSync(process.env.NODE_EXTRA_CA_CERTS, system.path("/etc/extra-ca.pem"));
    // As in Debian's Docker image: no package starts a service, and dpkg does not wait for the disk.
    writeFileSync(system.path("/usr/sbin/policy-rc.d"), "#!/bin/sh\nexit 101\n", { mode: 0o755 });
    writeFileSync(system.path("/etc/dpkg/dpkg.cfg.d/unsafe-io"), "force-unsafe-io\n");
    return system;
  }

  async copy(folder: string) {
    await run("cp", "--archive", this.folder, folder);
    return new System(folder);
  }

  path(inside: string) {
    return join(this.folder, inside);
  }

  read(inside: string) {
    return readFileSync(this.path(inside), "utf8");
  }

  start(command: string[], context: Context = {}) {
    const [binary, ...args] = this.inside(command, context);
    return new Program(args, { binary });
  }

  /** Shows what the command prints, and throws if it fails. */
  run(command: string[], context: Context = {}) {
    const [binary, ...args] = this.inside(command, context);
    return run(binary, ...args);
  }

  /** What a shell command prints. Throws if it fails. */
  async output(script: string, context: Context = {}) {
    const { status, stdout, stderr } = await this.start(["sh", "-ec", script], context).ended();
    if (status !== 0) throw new Error(`${script} exited ${status}:\n${stdout}${stderr}`);
    return stdout.trim();
  }

  /** The command is process 1 of its own namespace, so no process or mount outlives it. */
  protected entrance({ cwd = "/" }: Context) {
    return ["unshare", "--pid", "--fork", "--kill-child", "--mount-proc", `--root=${this.folder}`, `--wd=${cwd}`];
  }

  private inside(command: string[], context: Context) {
    const { env = {}, user = "0:0" } = context;
    const [uid, gid] = user.split(":");
    const variables = Object.entries({ ...this.env, ...env }).map((pair) => pair.join("="));
    return [
      ...this.entrance(context),
      // A change of user would otherwise undo --kill-child.
      ...["setpriv", `--reuid=${uid}`, `--regid=${gid}`, "--clear-groups", "--pdeathsig=keep"],
      ...["env", "--ignore-environment", ...variables, ...command],
    ];
  }
}

/** The id, on this machine, of the command that System.start() started, or of a booted systemd. */
export function processOne({ child }: Program) {
  return Number.parseInt(readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8"), 10);
}
