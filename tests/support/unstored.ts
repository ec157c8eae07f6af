import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { withWriteLock } from "./database";
import { scoreAbove } from "./play";
import type { Server } from "./server";
import type { MatchView } from "./socket";

/** The files in which a stopped server has kept what it could not store. */
export const unstoredFiles = ({ dataFolder }: Server) =>
  (existsSync(dataFolder) ? readdirSync(dataFolder) : [])
    .filter((name) => name.startsWith("unstored-"))
    .map((name) => join(dataFolder, name));

/** Runs `work` under a lock on the database, and stops the server before the lock ends. */
export function stopWhileLocked(server: Server, work: () => Promise<void>) {
  return withWriteLock(server, async () => {
    await work();
    await expect(server.stop()).rejects.toThrow(/did not exit cleanly \(1\)/);
  });
}

/** Plays on in 2048 and resigns, without waiting for the result. Returns the score. */
export async function endUnannounced(match: MatchView) {
  await scoreAbove(match, match.latest.state.score);
  match.socket.send({ type: "resign", match: match.id });
  return (await match.frame((frame) => frame.state.over)).state.score;
}
