import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { longReplay } from "../support/long-matches";
import { finish2048, move, sweep } from "../support/play";
import { binary, tickhall } from "../support/program";
import { Server } from "../support/server";
import { addLevel } from "../support/sokoban";

test.skip(
  () => /lib[at]san/.test(execFileSync("ldd", [binary], { encoding: "utf8" })),
  "A sanitizer ends the program.",
);

/** Leaves the server so much more of its address space, or of the memory that it may write to. */
function leave(server: Server, limit: "as" | "data", mebibytes: number) {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  const usedKiB = Number(new RegExp(`${limit === "as" ? "VmSize" : "VmData"}:\\s+(\\d+)`).exec(status)[1]);
  execFileSync("prlimit", [`--pid=${server.pid}`, `--${limit}=${(usedKiB + mebibytes * 1024) * 1024}:`]);
}

const lift = (server: Server) =>
  execFileSync("prlimit", [`--pid=${server.pid}`, "--as=unlimited:", "--data=unlimited:"]);

test("a long replay is served with 50 MiB left, and with none it is busy while play goes on", async ({ server }) => {
  const id = await longReplay(server, "hanoi", 100_000);
  await server.restart();
  const guest = await server.guest();
  const match = await guest.start("2048");
  leave(server, "as", 50);
  expect((await guest.read(`/matches/${id}/frames?from=99990`)).count).toBe(100_002);

  leave(server, "data", 0);
  const answers = await Promise.all(Array.from({ length: 8 }, () => guest.get(`/matches/${id}/replay`)));
  const refusals = answers.filter(({ status }) => status !== 200).map(({ body }) => body.error);
  expect(refusals).toContainEqual(expect.objectContaining({ key: "memory_short" }));
  expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set(["busy"]));
  await sweep(match);
  // A result may have to wait for memory, as for a full disk.
  const result = match.resign();
  await match.frame(({ state }) => state.over);

  lift(server);
  await result;
  expect((await guest.read(`/matches/${id}/replay`)).log).toHaveLength(100_001);
});

test("a server with no address space left stores its matches when it stops", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("hanoi", "discs-3");
  await match.act({ kind: "move", from: 0, to: 1 });
  leave(server, "as", 0);
  await server.restart();
  expect((await guest.join(match.id)).latest.state.moves).toBe(1);
});

test("a server that starts under a limit on address space has it for its work", async ({ folder }) => {
  const limited = join(folder, "limited");
  writeFileSync(limited, `#!/bin/sh\nexec prlimit --as=${640 * 1024 * 1024} "${binary}" "$@"\n`, { mode: 0o700 });
  const server = new Server(join(folder, "data"), ["--threads", "2"], { binary: limited });
  await server.start();
  try {
    const { match } = await finish2048(await server.account("Anna"));
    expect((await server.anonymous().get(`/matches/${match}/frames`)).status).toBe(200);
  } finally {
    await server.stop();
  }
});

/** The search's tables for it take many megabytes. */
function wideRoom() {
  const row = (inside: string) => `#${inside.padEnd(200)}#\n`;
  const wall = row("#".repeat(200));
  return wall + row("@") + row("  $".repeat(40)) + row("").repeat(195) + row("  .".repeat(40)) + row("") + wall;
}

test("a hint that keeps failing tells its player, who plays on", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, wideRoom()));
  await match.act(move("right"));
  // After one search, the next needs no new thread, and fails for its tables.
  const easy = await guest.start("sokoban", "classic.1");
  easy.send({ kind: "hint" });
  await easy.frame(({ state }) => state.puzzle.hint !== undefined);
  leave(server, "data", 0);
  expect((await match.act({ kind: "hint" })).state.puzzle.thinking).toBe(true);
  expect(await match.socket.next("error")).toMatchObject({ code: "job_failed", match: match.id });
  await expect.poll(() => match.latest.state.puzzle).toMatchObject({ thinking: false, ranked: true });
  expect((await match.act(move("right"))).state.moves).toBe(2);

  lift(server);
  await match.resign();
  expect(server.log).toContain("bad_alloc");
  expect(sql(server, "SELECT entries FROM logs")).toContain('"event":{"kind":"failed"}');
  expect((await tickhall(["verify", "--data", server.dataFolder])).stdout).toContain("1 verified");
});
