import { join } from "node:path";
import { days, MovableClock } from "../support/clock";
import { sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { finish2048, scoreAbove } from "../support/play";
import { Server } from "../support/server";
import { endTournament, makeTournament, places, standingsOf, untilFinal } from "../support/tournaments";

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

test("a weekly tournament starts and ends while the server is down, and keeps its hour through summer time", async ({
  server,
  clock,
}) => {
  const restartAt = async (time: string) => {
    await server.stop();
    // The shift is cut to whole seconds, and the server must not be before this time.
    clock.shift(Date.parse(time) - Date.now() + 1000);
    await server.start();
  };
  // Berlin's clocks go forward on 30 March 2031.
  await restartAt("2031-03-20T12:00:00Z");
  const [host, anna] = [await server.account("Host"), await server.account("Anna")];
  const times = { starts_at: "2031-03-21T18:00:00+01:00", ends_at: "2031-03-21T19:00:00+01:00" };
  const cup = await makeTournament(host, { ...times, weekly: true, time_zone: "Europe/Berlin" }, [anna]);
  await finish2048(anna, 100);
  await restartAt("2031-03-21T17:30:00Z");
  expect((await host.read(cup.path)).tournament.phase).toBe("running");
  expect(await standingsOf(host, cup)).toEqual(["- Anna"]);
  const run = await anna.start("2048");
  await scoreAbove(run, 0);

  await restartAt("2031-04-01T12:00:00Z");
  const { tournament, entries } = await untilFinal(host, cup);
  expect(entries).toMatchObject([{ rank: 1, match: run.id }]);
  const next = (await anna.read(`/tournament-codes/${cup.code}`)).tournament;
  expect(next).toMatchObject({
    id: tournament.next,
    starts_at: "2031-04-04T16:00:00Z",
    ends_at: "2031-04-04T17:00:00Z",
  });
  expect(sql(server, "SELECT count(*) FROM tournaments")).toBe("2");
  expect((await anna.post(`/tournaments/${next.id}/entrants`)).status).toBe(201);

  // An early start and a later end move no other week.
  const early = { path: `/tournaments/${next.id}` };
  for (const change of [{ starts_at: "2031-04-01T12:00:00Z" }, { ends_at: "2031-04-01T14:00:00Z" }]) {
    expect((await host.request("PUT", early.path, change)).body.tournament.phase).toBe("running");
  }
  await endTournament(host, early);
  expect((await anna.read(`/tournament-codes/${cup.code}`)).tournament).toMatchObject({
    starts_at: "2031-04-11T16:00:00Z",
    ends_at: "2031-04-11T17:00:00Z",
  });
});

test("its guests and the replays of its tries do not expire", async ({ server }) => {
  const [host, guest, idle] = [await server.account("Host"), await server.guest(), await server.guest()];
  const cup = await makeTournament(host, {}, [guest]);
  const tries = [];
  for (let count = 0; count < 5; count++) tries.push(await finish2048(guest));
  await server.stop();
  // A round of expiry comes to an unplayed level after the guests and the logs.
  sql(
    server,
    `UPDATE matches SET saved_at = saved_at - ${days(31)};
     UPDATE players SET seen_at = seen_at - ${days(91)} WHERE kind = 'guest';
     INSERT INTO levels (game, variant, title, records, added_at, setup) VALUES ('sokoban', 'own-old', '', '', 0, '{}')`,
  );
  await server.start();
  await expect.poll(() => sql(server, "SELECT count(*) FROM levels"), { timeout: 60_000 }).toBe("0");
  expect((await idle.get("/me")).status).toBe(401);
  expect(places((await guest.read(cup.path)).entries)).toEqual([`1 ${guest.player.name}`]);
  await guest.read(`/matches/${tries[4].match}/replay`);
});
