import { expect } from "@playwright/test";
import type { Client } from "./client";
import { sql } from "./database";
import type { Server } from "./server";
import { beginMatch } from "./together";

export const askQuick = async (client: Client, game = "hanoi") =>
  (await client.connect()).enter({ type: "quick", game });

export const askRematch = async (client: Client, match: string) =>
  (await client.connect()).enter({ type: "rematch", match });

/** Returns the id of a race that all of these players have resigned. */
export async function finishedRace(players: Client[]) {
  const views = await beginMatch(players, "2048", "classic");
  await Promise.all(views.map((view) => view.resign()));
  return views[0].id;
}

export const untilSeatsStored = (server: Server, match: string, seats: number) =>
  expect.poll(() => Number(sql(server, `SELECT count(*) FROM seats WHERE match_id = '${match}'`))).toBe(seats);
