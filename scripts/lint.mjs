// Runs every check on the named files, or on all. What passed before, and has not changed, is skipped.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = resolve(fileURLToPath(import.meta.url), "../..");
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tickhall", "lint");
const parallelJobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? 2);

const hash = (data) => createHash("sha256").update(data).digest("hex");
const output = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 30 });
// The rest of the text names the processor, which changes nothing in the findings.
const version = (program) => /version:? \S+/.exec(output(program, "--version"))[0];

// Clones share their records, so the checkout's own place must not count.
const withoutRoot = (text) => text.replaceAll(root, ".");

const fingerprints = new Map();
function fingerprint(file) {
  const path = resolve(root, file);
  if (!fingerprints.has(path)) fingerprints.set(path, `${withoutRoot(path)} ${hash(readFileSync(path))}`);
  return fingerprints.get(path);
}

/** The cache's record of one clean check. */
function record(...parts) {
  return join(cache, hash(withoutRoot(parts.flat().join("\n"))));
}

function listFiles(...paths) {
  const listed = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...paths);
  return listed.split("\0").filter((file) => file && existsSync(join(root, file)));
}

const named = process.argv.slice(2).map((file) => resolve(file));
for (const file of named.filter((path) => !existsSync(path))) {
  console.error(`There is no file ${file}.`);
  process.exit(2);
}
const allFiles = listFiles();
const chosen = listFiles(...named);
const matching = (pattern, files = chosen) => files.filter((file) => pattern.test(file));

/** One run of a quick tool on all the files that need it. */
function batchJobs(name, command, files, settings) {
  const recordOf = (file) => record(command, settings, fingerprint(file));
  const stale = files.filter((file) => !existsSync(recordOf(file)));
  return [{ name, command: [...command, ...stale], records: stale.map(recordOf) }];
}

function formatJobs() {
  const settings = [version("clang-format-19"), fingerprint(".clang-format")];
  return batchJobs("clang-format", ["clang-format-19", "--dry-run", "--Werror"], matching(/\.[ch]pp$/), settings);
}

function biomeJobs() {
  const command = ["npx", "biome", "check", "--error-on-warnings", "--no-errors-on-unmatched"];
  const settings = ["biome.json", "package-lock.json"].map(fingerprint);
  return batchJobs("Biome", command, matching(/\.(m?js|tsx?|json|css|html)$/), settings);
}

function shellJobs() {
  const scripts = /\.sh$|(^|\/)(run|postinst|prerm|postrm)$/;
  const settings = [version("shellcheck"), ...matching(scripts, allFiles).map(fingerprint)];
  return batchJobs("shellcheck", ["shellcheck", "--external-sources"], matching(scripts), settings);
}

function pythonJobs() {
  const checks = { black: ["--check", "--line-length=120"], flake8: [], mypy: ["--strict", "--cache-dir=/dev/null"] };
  // Debian's own Python is the one that has Debian's packages.
  return Object.entries(checks).flatMap(([tool, flags]) =>
    batchJobs(tool, ["/usr/bin/python3", "-m", tool, ...flags], matching(/\.py$/), [fingerprint(".flake8")]),
  );
}

function typeJobs() {
  const inputs = /^(client-web\/|protocol\/.*\.schema\.json$|package.*\.json$|tsconfig.*\.json$)/;
  if (matching(inputs).length === 0) return [];
  const command = ["npm", "run", "--silent", "typecheck"];
  return [{ name: "typecheck", command, records: [record(command, matching(inputs, allFiles).map(fingerprint))] }];
}

const commands = join(root, "build", "lint", "compile_commands.json");

/** Every file that each of the project's translation units reads, by the unit's path. */
function scanIncludes(units) {
  const database = join(root, "build", "lint", "own_commands.json");
  writeFileSync(database, JSON.stringify(units));
  const flags = [`-compilation-database=${database}`, "-format=experimental-full", "-j", String(parallelJobs)];
  const scans = JSON.parse(output("clang-scan-deps-22", ...flags))["translation-units"].flatMap((u) => u.commands);
  return new Map(scans.map((scan) => [scan["input-file"], scan["file-deps"].map((file) => resolve(file))]));
}

/** A file is checked through the units that include it. Most are joined by folder, as in the build. */
function tidyJobs() {
  const wanted = new Set(matching(/\.[ch]pp$/).map((file) => join(root, file)));
  if (wanted.size === 0) return [];
  const compiled = JSON.parse(readFileSync(commands, "utf8"));
  const units = compiled.filter(
    ({ file }) => allFiles.includes(relative(root, file)) || file.endsWith("_UnifiedSource.cpp"),
  );
  const includes = scanIncludes(units);
  const settings = [version("clang-tidy-22"), ...matching(/(^|\/)\.clang-tidy$/, allFiles).map(fingerprint)];
  return units
    .filter((unit) => includes.get(unit.file).some((file) => wanted.has(file)))
    .map((unit) => {
      const file = relative(root, unit.file);
      const command = ["clang-tidy-22", "-p", "build/lint", "--quiet", "--warnings-as-errors=*", file];
      const inputs = includes.get(unit.file).map(fingerprint).sort();
      return { name: `clang-tidy ${file}`, command, records: [record(command, settings, unit.command, inputs)] };
    });
}

async function passes({ name, command, records }) {
  const child = spawn(command[0], command.slice(1), { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
  const said = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => said.push(data));
  const status = await new Promise((done) => child.on("close", done));
  if (status !== 0) {
    console.error(`FAILED ${name}\n${Buffer.concat(said)}`);
    return false;
  }
  for (const file of records) writeFileSync(file, "");
  console.log(`clean  ${name}`);
  return true;
}

mkdirSync(cache, { recursive: true });
const jobs = [...formatJobs(), ...biomeJobs(), ...shellJobs(), ...pythonJobs(), ...typeJobs(), ...tidyJobs()];
const waiting = jobs.filter((job) => !job.records.every(existsSync));
const due = waiting.length;
let failures = 0;
async function work() {
  while (waiting.length > 0) if (!(await passes(waiting.shift()))) failures++;
}
await Promise.all(Array.from({ length: parallelJobs }, work));
console.log(`${due} checks run, ${failures} failed; the rest had nothing new to check.`);
process.exitCode = failures > 0 ? 1 : 0;
