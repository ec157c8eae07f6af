import { expect } from "@playwright/test";
import type { Client } from "./client";

export const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();

export const plan = (fields = {}) => ({
  name: "Friday cup",
  format: "best",
  game: "2048",
  variants: ["classic"],
  ends_at: inMinutes(60),
  ...fields,
});

/** Returns it with `path`, its address in the API. */
export async function makeTournament(host: Client, fields = {}, entrants: Client[] = []) {
  const answer = await host.post("/tournaments", plan(fields));
  expect(answer.status, answer.text).toBe(201);
  const tournament = { ...answer.body.tournament, path: `/tournaments/${answer.body.tournament.id}` };
  for (const entrant of entrants) await enterTournament(entrant, tournament);
  return tournament;
}

export async function enterTournament(player: Client, { path, code }) {
  const answer = await player.post(`${path}/entrants`, { code });
  expect(answer.status, answer.text).toBe(201);
  return answer.body.tournament;
}

/** Such as "1 Anna", or "- Ben" for one with no result. */
export const places = (entries) => entries.map(({ rank, player }) => `${rank ?? "-"} ${player.name}`);

export const standingsOf = async (reader: Client, { path }) => places((await reader.read(path)).entries);

export async function untilFinal(reader: Client, { path }) {
  await expect.poll(async () => (await reader.read(path)).tournament.final, { intervals: [200] }).toBe(true);
  return reader.read(path);
}

export async function endTournament(host: Client, tournament) {
  expect((await host.post(`${tournament.path}/end`)).body.tournament.phase).toBe("over");
  return untilFinal(host, tournament);
}
