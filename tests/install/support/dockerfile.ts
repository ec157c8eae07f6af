// Follows a Dockerfile without a Docker engine. It knows only what ours uses, and refuses the rest.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { type Context, run, type System } from "./system";

export interface Image {
  system: System;
  context: Required<Context>;
  entrypoint: string[];
  cmd: string[];
  healthcheck: string[];
  volume?: string;
  port?: string;
}

function instructionsOf(dockerfile: string) {
  const lines = dockerfile
    .replace(/^\s*#.*\n/gm, "")
    .replaceAll("\\\n", "")
    .split("\n");
  return lines.filter(Boolean).map((line) => /^(\S+) (.*)/.exec(line).slice(1));
}

const commandOf = (text: string): string[] => (text.startsWith("[") ? JSON.parse(text) : ["/bin/sh", "-c", text]);

/** What Docker would be sent of `source`. */
async function copyContext(source: string, folder: string) {
  const ignored = readFileSync(join(source, ".dockerignore"), "utf8").split("\n").filter(Boolean);
  const excludes = ignored.map((pattern) => `--exclude=./${pattern}`);
  mkdirSync(folder);
  await run("tar", "--create", `--file=${folder}.tar`, `--directory=${source}`, "--anchored", ...excludes, ".");
  await run("tar", "--extract", `--file=${folder}.tar`, `--directory=${folder}`);
  if (readdirSync(folder).includes("build")) throw new Error("The context holds an earlier build");
}

/** `base` gives a bare system for each stage. `scratch` is a folder that does not exist yet. */
export async function buildImage(source: string, scratch: string, base: (stage: string) => Promise<System>) {
  await copyContext(source, scratch);
  const stages = new Map<string, Image>();
  let image: Image;

  const steps = {
    async FROM(text) {
      const [from, , name = "last"] = text.split(" ");
      if (from !== "debian:12-slim") throw new Error(`A bare Debian 12 cannot stand in for ${from}`);
      const context = { cwd: "/", env: {}, user: "0:0" };
      image = { system: await base(name), context, entrypoint: [], cmd: [], healthcheck: [] };
      stages.set(name, image);
    },
    WORKDIR(text) {
      image.context.cwd = text;
      mkdirSync(image.system.path(text), { recursive: true });
    },
    async COPY(text) {
      const [, stage, from, to] = /^(?:--from=(\S+) )?(\S+) (\S+)$/.exec(text);
      const target = image.system.path(posix.resolve(image.context.cwd, to));
      mkdirSync(to.endsWith("/") ? target : dirname(target), { recursive: true });
      await run("cp", "--archive", `${stage ? stages.get(stage).system.folder : scratch}/${from}`, target);
    },
    RUN: (text) => image.system.run(commandOf(text), image.context),
    USER: (user) => Object.assign(image.context, { user }),
    ENV: (text) => Object.assign(image.context.env, Object.fromEntries(text.split(" ").map((one) => one.split("=")))),
    VOLUME: (volume) => Object.assign(image, { volume }),
    EXPOSE: (port) => Object.assign(image, { port }),
    HEALTHCHECK: (text) => Object.assign(image, { healthcheck: commandOf(/\bCMD (.*)/.exec(text)[1]) }),
    ENTRYPOINT: (text) => Object.assign(image, { entrypoint: commandOf(text) }),
    CMD: (text) => Object.assign(image, { cmd: commandOf(text) }),
  };

  for (const [instruction, text] of instructionsOf(readFileSync(join(source, "docker/Dockerfile"), "utf8"))) {
    if (!(instruction in steps)) throw new Error(`${instruction} is not known here`);
    await steps[instruction](text);
  }
  return image;
}
