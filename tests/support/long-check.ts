import { expect } from "@playwright/test";
import { machineFor } from "../bench/levels.mjs";
import { metric } from "./monitoring";
import type { Server } from "./server";

/** Returns once both workers are judging a file that takes them as long as any can, and the other checks wait. */
export async function beginLongCheck(server: Server, checks = 3) {
  const file = `${machineFor("balanced-brackets")}\n`.repeat(500);
  const guest = await server.guest();
  for (let count = 0; count < checks; count++) guest.post("/checks?game=manufactoria", file).catch(() => {});
  await expect.poll(() => metric(server, "queue_depth", "judging")).toBe(checks - 2);
}
