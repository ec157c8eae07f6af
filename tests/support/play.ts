import { expect } from "@playwright/test";
import type { Client } from "./client";
import type { MatchView } from "./socket";

export const move = (to: string) => ({ kind: "move", to });
export const turn = (to: string) => ({ kind: "turn", to });
export const boost = (on: boolean) => ({ kind: "boost", on });
export const pause = (on: boolean) => ({ kind: "pause", on });

export const inPhase = (phase: string) => (frame) => frame.state.phase === phase;

const directions = ["left", "down", "right", "up"];

/** Sends a 2048 move in each direction. At least one changes the board, unless the match is over. */
export function sweep(match: MatchView) {
  for (const to of directions.slice(0, -1)) match.send(move(to));
  return match.act(move("up"));
}

/** Makes exactly one 2048 move, trying these directions in turn. */
export async function moveOnce(match: MatchView, choices = directions) {
  const before = match.latest.state.moves;
  for (const to of choices) {
    const frame = await match.act(move(to));
    if (frame.state.moves > before) return frame;
  }
  throw new Error(`No move of ${choices} changed the board`);
}

/** Plays 2048 until the score is above `points`, which must be too few to fill the board. */
export async function scoreAbove(match: MatchView, points: number) {
  while (match.latest.state.score <= points) await sweep(match);
}

/** Makes a first move that merges nothing, on a board of two tiles. */
export function moveWithoutScoring(match: MatchView) {
  const inOneRow = match.latest.state.cells.some((row) => row.filter(Boolean).length === 2);
  return moveOnce(match, inOneRow ? ["up", "down"] : ["left", "right"]);
}

/** Plays a 2048 match to its result: above `points`, or with one move that scores nothing if none are given. */
export async function finish2048(client: Client, points?: number, variant = "classic") {
  const match = await client.start("2048", variant);
  await (points === undefined ? moveWithoutScoring(match) : scoreAbove(match, points));
  const result = await match.resign();
  await match.socket.close();
  return { match: match.id, ...result.seats[0].measures };
}

/** A Snake match that waits, so that no test has to race the wall. */
export async function startPausedSnake(client: Client) {
  const match = await client.start("snake");
  await match.act(pause(true));
  return match;
}

/** A solo match is played at once and stored a moment later. Until then, what reads the database knows nothing of it. */
export async function untilStored(player: Client, match: MatchView) {
  await expect.poll(async () => (await player.read("/me/matches")).matches.map(({ id }) => id)).toContain(match.id);
}

/** The same, for its first move. */
export async function untilStoredAsPlayed(player: Client, match: MatchView) {
  const isPlayed = ({ id, untouched }) => id === match.id && !untouched;
  await expect.poll(async () => (await player.read("/me/matches")).matches.some(isPlayed)).toBe(true);
}

export async function liveMatches(client: Client, query = "") {
  return (await client.read(`/matches?state=live${query}`)).matches;
}
