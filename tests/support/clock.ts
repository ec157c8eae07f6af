import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { libraryOf, preloading } from "./preload";

export const hours = (count: number) => count * 3600_000;
export const days = (count: number) => hours(count * 24);

/** A file's time cannot be negative, so this one stands for no shift. */
const unshifted = 1_000_000_000;

/** It replaces std::chrono::system_clock::now(), and adds the shift that a file's time gives. */
const source = `
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
long long _ZNSt6chrono3_V212system_clock3nowEv(void) {
  struct timespec now;
  struct stat shift;
  if (clock_gettime(CLOCK_REALTIME, &now) || stat(getenv("CLOCK_SHIFT_FILE"), &shift)) abort();
  return (now.tv_sec + shift.st_mtime - ${unshifted}) * 1000000000LL + now.tv_nsec;
}`;

/** The calendar of any server that is started with `env`, which can be moved while it runs. */
export class MovableClock {
  readonly env: Record<string, string>;
  private readonly file: string;

  constructor(folder: string) {
    this.file = join(folder, "clock-shift");
    writeFileSync(this.file, "");
    this.shift(0);
    this.env = { ...preloading(libraryOf(source)), CLOCK_SHIFT_FILE: this.file };
  }

  /** From the real time. */
  shift(ms: number) {
    const seconds = unshifted + ms / 1000;
    utimesSync(this.file, seconds, seconds);
  }
}
