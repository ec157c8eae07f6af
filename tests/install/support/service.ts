import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Client, send } from "../../support/client";
import { moveOnce } from "../../support/play";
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

/** Leaves a match unfinished. Gives its socket, and what checks that a later server has it as it was. */
export async function leaveMatch({ anonymous }) {
  const guest = await anonymous.enter("/guests");
  const match = await guest.start("2048");
  const { state } = await moveOnce(match);
  async function expectKeptBy(later) {
    const socket = await later.anonymous.connect({ Authorization: `Bearer ${guest.token}` });
    expect((await socket.join(match.id)).latest.state).toEqual(state);
  }
  return { socket: match.socket, expectKeptBy };
}

/** These servers have the default settings, under which a faster match would be unranked. */
async function scoreAtHumanPace(player: Client) {
  const match = await player.start("2048");
  while ((await moveOnce(match)).state.score === 0) await setTimeout(200);
  const { seats } = await match.resign();
  await match.socket.close();
  return { match: match.id, score: seats[0].measures.score };
}

/** Gets the page, plays a match, finds it on the leaderboard and verifies its replay. Returns its id. */
export async function doMainJob(service, system: System, tickhall: string) {
  const page = await send(service.url, "GET", "/");
  const script = /<script[^>]* src="([^"]+)"/.exec(page.text)[1];
  expect((await send(service.url, "GET", script)).headers["content-type"]).toContain("javascript");

  const anna = await service.anonymous.enter("/accounts", { name: "Anna", password });
  const { match, score } = await scoreAtHumanPace(anna);
  expect(await bestMatches(service)).toEqual([match]);

  writeFileSync(system.path("/var/tmp/replay.json"), (await anna.get(`/matches/${match}/replay`)).text);
  const proof = JSON.parse(await system.output(`${tickhall} verify --json /var/tmp/replay.json`));
  expect(proof).toMatchObject({ verified: true, seats: [{ measures: { score } }] });
  return match;
}
