import { join } from "node:path";
import { days, hours, MovableClock } from "../support/clock";
import { sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { Server } from "../support/server";
import { openLobby } from "../support/together";

const test = base.extend<{ clock: MovableClock }>({
  clock: ({ folder }, use) => use(new MovableClock(folder)),
  server: async ({ folder, clock }, use) => {
    const server = new Server(join(folder, "data"), [], { env: clock.env });
    await server.start();
    await use(server);
    for (const socket of server.sockets) socket.ws.terminate();
    await server.stop();
  },
});

const kindOf = (server, { player }) => sql(server, `SELECT kind FROM players WHERE id = '${player.id}'`);
const setLastUse = (server, { player }, time: number) =>
  sql(server, `UPDATE players SET seen_at = ${time} WHERE id = '${player.id}'`);

/** Old notices are the last thing that a round of expiry removes. `begin` must make one begin. */
async function wholeRound(server, begin: () => unknown) {
  sql(server, "INSERT INTO notices (kind, subject, created_at) VALUES ('old', '', -1000000000000)");
  await begin();
  await expect.poll(() => sql(server, "SELECT count(*) FROM notices WHERE kind = 'old'")).toBe("0");
}

test("a jump of the clock deletes nobody and nothing, and real age still counts", async ({ server, clock }) => {
  const [guest, anna, gone] = [await server.guest(), await server.account("Anna"), await server.guest()];
  const [worse] = [await finish2048(anna), await finish2048(anna, 0)];
  const lobby = await openLobby(anna, "2048", "classic", 2);
  setLastUse(server, guest, Date.now() - days(89));

  await wholeRound(server, () => clock.shift(days(200)));
  expect(kindOf(server, guest)).toBe("guest");

  await server.stop();
  setLastUse(server, gone, Date.now() - days(91));
  await wholeRound(server, () => server.start());
  expect(kindOf(server, gone)).not.toBe("guest");
  for (const { player, token } of [guest, anna]) {
    expect((await server.anonymous().get("/me", { Authorization: `Bearer ${token}` })).body).toEqual({ player });
  }
  expect((await anna.get(`/matches/${worse.match}/replay`)).status).toBe(200);
  expect(sql(server, `SELECT count(*) FROM matches WHERE id = '${lobby.id}'`)).toBe("1");
});

test("a clock that was far behind deletes nobody when it is put right", async ({ server, clock }) => {
  await server.stop();
  clock.shift(-days(200));
  await server.start();
  const guest = await server.guest();
  await wholeRound(server, () => clock.shift(0));
  await server.stop();
  await wholeRound(server, () => server.start());
  expect(kindOf(server, guest)).toBe("guest");
});

test("a guest whose socket stays open does not expire", async ({ server, clock }) => {
  const [connected, away] = [await server.guest(), await server.guest()];
  await connected.connect();
  for (const guest of [connected, away]) setLastUse(server, guest, Date.now() - days(89) - hours(5));

  clock.shift(hours(13));
  const lastUse = () => Number(sql(server, `SELECT seen_at FROM players WHERE id = '${connected.player.id}'`));
  await expect.poll(lastUse).toBeGreaterThan(Date.now());
  await server.stop();
  clock.shift(hours(23));
  await wholeRound(server, () => server.start());
  expect(kindOf(server, away)).not.toBe("guest");
  expect(kindOf(server, connected)).toBe("guest");
});
