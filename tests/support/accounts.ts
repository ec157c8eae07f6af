import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Client } from "./client";
import { tickhall } from "./program";
import { password, type Server } from "./server";
import { beginMatch, untilRunning } from "./together";

export const classic = "/leaderboards/2048/classic";
export const rows = (page) => page.entries.map((entry) => `${entry.rank} ${entry.player.name}`);
export const logInAs = (guest: Client, name: string) => guest.enter("/logins", { name, password });

/** A 2048 race that is under way, so that it will be ranked. */
export async function runningRace(players: Client[]) {
  const views = await beginMatch(players, "2048", "classic");
  await untilRunning(views);
  return views;
}

/** What `join` answers on a finished match. */
export async function resultOf(client: Client, match: string) {
  const socket = await client.connect();
  socket.send({ type: "join", match });
  return socket.next("result");
}

export async function expectReplayVerifies(server: Server, folder: string, match: string) {
  const file = join(folder, "replay.json");
  writeFileSync(file, JSON.stringify(await server.anonymous().read(`/matches/${match}/replay`)));
  const verdict = await tickhall(["verify", file]);
  expect(verdict).toMatchObject({ status: 0 });
  return verdict.stdout;
}
