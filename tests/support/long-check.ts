import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { metric } from "./monitoring";
import { repository } from "./program";
import type { Server } from "./server";

/** Returns once a worker is judging a file that takes it as long as any can. */
export async function beginLongCheck(server: Server) {
  const solutions = readFileSync(join(repository, "tests/unit/games/manufactoria_solutions.txt"), "utf8");
  const file = `${/^\?lvl=balanced-brackets&.*$/m.exec(solutions)[0]}\n`.repeat(500);
  const guest = await server.guest();
  for (let count = 0; count < 2; count++) guest.post("/checks?game=manufactoria", file).catch(() => {});
  await expect.poll(() => metric(server, "queue_depth", "files")).toBe(1);
}
