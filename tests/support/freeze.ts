import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Server } from "./server";

/** Sends SIGSTOP, and waits for it to hold: threads run on until one of them has taken the signal. */
export async function freeze({ pid }: Server) {
  process.kill(pid, "SIGSTOP");
  await expect(() => {
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      expect(readFileSync(`/proc/${pid}/task/${thread}/status`, "utf8")).toContain("T (stopped)");
    }
  }).toPass({ intervals: [5], timeout: 30_000 });
}

export function thaw({ pid }: Server) {
  process.kill(pid, "SIGCONT");
}
