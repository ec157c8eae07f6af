import { isDeepStrictEqual } from "node:util";
import { expect } from "@playwright/test";
import type { Client } from "./client";
import { tickhall } from "./program";
import type { Server } from "./server";
import type { MatchView } from "./socket";

export const react = ({ socket, id }: MatchView, reaction: string) =>
  socket.send({ type: "react", match: id, reaction });

export const untilCounted = ({ socket }: MatchView, wanted: Record<string, number>) =>
  socket.next("reactions", ({ counts }) => isDeepStrictEqual(counts, wanted));

/** Returns a function that waits for the next message of the topic that passes `wanted`. */
export async function subscribe(client: Client, topic: string) {
  const socket = await client.connect();
  socket.send({ type: "subscribe", topic });
  return (wanted: (message) => boolean) => socket.next("topic", wanted);
}

/** Waits until a 2048 match's curve has reached its latest frame, and returns the answer. */
export async function curveSoFar(client: Client, match: MatchView) {
  const { moves, score } = match.latest.state;
  const path = `/matches/${match.id}/scores`;
  await expect.poll(async () => (await client.get(path)).body.points?.at(-1)).toEqual([moves, score]);
  return client.read(path);
}

export async function ban(server: Server, name: string) {
  expect(await tickhall(["player", "ban", name, "--data", server.dataFolder])).toMatchObject({ status: 0 });
}
