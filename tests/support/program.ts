import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { withDatabase } from "./postgres";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const binary = resolve(repository, process.env.TICKHALL_BINARY ?? "build/tickhall");

export interface ProgramOptions {
  env?: Record<string, string>;
  cwd?: string;
  /** A copy of the binary to run in its place. */
  binary?: string;
  /** Standard input, which is otherwise empty. */
  input?: string;
  /** Its standard output is a terminal, and not a pipe. */
  atTerminal?: boolean;
}

const sanitizerReport = /(ERROR|WARNING|FATAL): \w+Sanitizer|: runtime error: /;

/** One run of the built binary. */
export class Program {
  stdout = "";
  stderr = "";
  readonly child;
  private readonly closed: Promise<number | null>;

  constructor(args: string[], options: ProgramOptions = {}) {
    // The developer's own settings must not reach the server under test.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("TICKHALL_"));
    const terminal = options.atTerminal ? ["/usr/bin/python3", resolve(repository, "tests/support/terminal.py")] : [];
    const [file, ...words] = [...terminal, options.binary ?? binary, ...withDatabase(args)];
    this.child = spawn(file, words, {
      cwd: options.cwd,
      env: { ...Object.fromEntries(inherited), ...options.env },
    });
    // A program may exit without reading it.
    this.child.stdin.on("error", () => {}).end(options.input);
    this.child.stdout.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    this.child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    this.child.on("error", (error) => {
      this.stderr += `${error.message}. Has ./run build been run?`;
    });
    this.closed = new Promise((done) => this.child.on("close", done));
  }

  /** Waits for the end. The status is null if a signal caused it. */
  async ended() {
    const status = await this.closed;
    if (sanitizerReport.test(this.stderr)) throw new Error(`A sanitizer found a fault:\n${this.stderr}`);
    return { status, stdout: this.stdout, stderr: this.stderr };
  }
}

/** Runs a command that ends by itself, such as `verify`. One that does not is killed. */
export async function tickhall(args: string[], options: ProgramOptions = {}) {
  const program = new Program(args, options);
  const watchdog = setTimeout(() => program.child.kill("SIGKILL"), 60_000);
  return program.ended().finally(() => clearTimeout(watchdog));
}
