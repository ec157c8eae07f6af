import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, run, System } from "./system";

/** buildah, with its images in a folder of its own. It pulls nothing, and needs no container runtime. */
export class Builder {
  private readonly storage: string[];

  constructor(private readonly folder: string) {
    this.storage = [`--root=${folder}/images`, `--runroot=${folder}/run`, "--storage-driver=vfs"];
  }

  /** Makes the system stand in for the image of this name. */
  addBase(name: string, system: System) {
    const container = this.output("from", "scratch");
    this.output("copy", container, system.folder, "/");
    this.output("config", ...Object.entries(system.env).map((pair) => `--env=${pair.join("=")}`), container);
    this.output("commit", "--rm", container, name);
  }

  /** The names at the top of what .dockerignore lets through. */
  async contextOf(source: string) {
    const dockerfile = join(this.folder, "Dockerfile");
    writeFileSync(dockerfile, "FROM scratch\nCOPY . /\n");
    return readdirSync((await this.build(source, dockerfile)).system.folder);
  }

  /** Gives the files of a new container, and what the image says of running it. */
  async build(source: string, dockerfile: string, ...flags: string[]) {
    const how = ["--isolation=chroot", "--pull-never", "--format=docker", "--tag=built", `--file=${dockerfile}`];
    await run("buildah", ...this.storage, "build", ...how, ...flags, source);
    const { config } = JSON.parse(this.output("inspect", "--type=image", "built")).Docker;
    const env = Object.fromEntries(config.Env.map((line: string) => line.split("=")));
    const context: Context = { env, user: config.User };
    const system = new System(this.output("mount", this.output("from", "--pull-never", "built")));
    return { system, context, config };
  }

  private output(...args: string[]) {
    return execFileSync("buildah", [...this.storage, ...args], { encoding: "utf8" }).trim();
  }
}
