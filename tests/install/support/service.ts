import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Client, send } from "../../support/client";
import { finish2048 } from "../../support/play";
import type { Program } from "../../support/program";
import { listeningUrl, password } from "../../support/server";
import { type Context, processOne, type System } from "./system";

const running = new Set<Program>();

/** Ends the servers that a failed test left. */
export function killServices() {
  for (const program of running) program.child.kill("SIGKILL");
  running.clear();
}

/** Starts a server inside a system, and waits until it listens. */
export async function startService(system: System, command: string[], context: Context) {
  const program = system.start(command, context);
  running.add(program);
  const url = await listeningUrl(program);
  const pid = processOne(program);
  return {
    url,
    pid,
    anonymous: new Client({ url, sockets: [] }),
    async stop() {
      process.kill(pid, "SIGTERM");
      expect(await program.ended()).toMatchObject({ status: 0 });
    },
  };
}

export async function bestMatches({ anonymous }) {
  return (await anonymous.read("/leaderboards/2048/classic")).entries.map((entry) => entry.match);
}

/** Gets the page, plays a match, finds it on the leaderboard and verifies its replay. Returns its id. */
export async function doMainJob(service, system: System, tickhall: string) {
  const page = await send(service.url, "GET", "/");
  const script = /<script[^>]* src="([^"]+)"/.exec(page.text)[1];
  expect((await send(service.url, "GET", script)).headers["content-type"]).toContain("javascript");

  const anna = await service.anonymous.enter("/accounts", { name: "Anna", password });
  const { match, score } = await finish2048(anna, 20);
  expect(await bestMatches(service)).toEqual([match]);

  writeFileSync(system.path("/tmp/replay.json"), (await anna.get(`/matches/${match}/replay`)).text);
  const proof = JSON.parse(await system.output(`${tickhall} verify --json /tmp/replay.json`));
  expect(proof).toMatchObject({ verified: true, seats: [{ measures: { score } }] });
  return match;
}
