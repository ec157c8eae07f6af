import { existsSync } from "node:fs";
import { withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { freeze, thaw } from "../support/freeze";
import { beginLongCheck } from "../support/long-check";
import { logLines, metric } from "../support/monitoring";
import { inPhase, moveOnce, pause } from "../support/play";
import { expectError } from "../support/refusals";

test.use({ flags: "--threads 3" });

const shuttle = (count) => ({ kind: "move", from: count % 2, to: 1 - (count % 2) });

test("every socket is told that the server is stopping, then closed", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  const sockets = [match.socket, (await server.anonymous().watch(match.id)).socket, await server.anonymous().connect()];
  await server.stop();
  for (const socket of sockets) {
    expect(await socket.closed).toBe(1001);
    await expectError(socket, "stopping");
    expect(socket.received.at(-1).code).toBe("stopping");
  }
  await expect.poll(() => logLines(server).map((line) => line.message)).toEqual(["Started.", "Stopping.", "Stopped."]);
});

test("inputs that are held or not yet answered are stored, whichever shard they came by", async ({ server }) => {
  const seats = [];
  for (let count = 0; count < 4; count++) {
    const guest = await server.guest();
    seats.push({ guest, match: await guest.join((await guest.start("hanoi", "discs-3")).id) });
  }
  for (const { match } of seats) for (let count = 0; count < 20; count++) match.send(shuttle(count), { tick: 1e9 });
  await server.restart();
  for (const { guest, match } of seats) {
    expect((await guest.join(match.id)).latest).toMatchObject({ acks: [20], state: { moves: 20 } });
  }
});

test("a long check does not hold up the stop beyond 5 s", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  const { state } = await moveOnce(match);
  await beginLongCheck(server);
  expect(await server.stopInTime()).toBe(0);
  // Had it waited for the check, it would have gone on to close the database, which removes this.
  if (!server.onPostgres) expect(existsSync(`${server.database}-wal`)).toBe(true);
  await server.start();
  expect((await guest.join(match.id)).latest.state).toEqual(state);
});

test("a locked database does not hold up the stop, which then fails and says so", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  await withWriteLock(server, async () => {
    await moveOnce(match);
    await expect(server.stop()).rejects.toThrow(/did not exit cleanly \(1\).*could not be stored before stopping/s);
  });
  await expectError(match.socket, "stopping");
});

test("the ticks missed in a freeze slip, and do not steer a snake into the wall", async ({ server }) => {
  const match = await (await server.guest()).start("snake");
  const before = await match.frame(inPhase("running"));
  await freeze(server);
  const n = match.send(pause(true));
  await new Promise((thawed) => setTimeout(thawed, 5000)); // The wall is 2 s away.
  thaw(server);
  const after = await match.frame((frame) => frame.acks[0] >= n);
  expect(after.state.phase).toBe("paused");
  expect(after.tick - before.tick).toBeLessThan(120);
  await expect.poll(() => metric(server, "ticks_slipped_total")).toBeGreaterThan(3 * 250);
  await expect.poll(() => logLines(server, "stalled")).not.toEqual([]);
});
