import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./program";

/** Compiles C into a library for LD_PRELOAD, unless an earlier test has, and returns its path. */
export function libraryOf(source: string) {
  const folder = join(repository, "build/preloaded");
  const library = join(folder, `${createHash("sha256").update(source).digest("hex").slice(0, 16)}.so`);
  if (existsSync(library)) return library;
  mkdirSync(folder, { recursive: true });
  // Another worker may be doing the same.
  const unfinished = `${library}.${process.pid}`;
  execFileSync("cc", ["-shared", "-fPIC", "-x", "c", "-", "-o", unfinished], { input: source });
  renameSync(unfinished, library);
  return library;
}

/** The environment of a program that is to load this library first. */
export const preloading = (library: string) => ({
  LD_PRELOAD: library,
  ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
});
