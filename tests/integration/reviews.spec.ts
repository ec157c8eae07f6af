// Results that 0.1.0 ranked are examined again under today's rules.
import { join } from "node:path";
import { sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { hanoiSolution } from "../support/hanoi";
import { rarelyWrong } from "../support/machines";
import { installRelease } from "../support/releases";
import { Server } from "../support/server";

const test = base.extend<{ upgraded: Server }>({
  upgraded: async ({ folder }, use) => {
    const server = new Server(join(folder, "upgraded"));
    installRelease("0.1.0", server);
    await use(server);
    await server.stop();
  },
});

/** The rows of a ranked solo result of Player one, as 0.1.0 wrote them. With no `log`, that has expired. */
function stored(id: number, { game, variant, setup, log, measures }, listedBy?: { board: string; keys: number[] }) {
  const json = (value) => `'${JSON.stringify(value)}'`;
  const player = "(SELECT id FROM players WHERE name = 'Player one')";
  const now = Date.now();
  return [
    `INSERT INTO matches VALUES ('m${id}', '${game}', '${variant}', '${variant}', 1, ${json(setup)}, '${"0".repeat(64)}',
       1, 0, 0, ${now}, ${log?.at(-1).tick ?? 0}, ${now}, ${log ? 0 : 1}, 0)`,
    `INSERT INTO results VALUES (${id}, 'm${id}', 0, ${player}, ${json(measures)}, 1, 1, ${now}, NULL, NULL, 0)`,
    log && `INSERT INTO logs VALUES ('m${id}', ${log.length}, '${JSON.stringify(log).slice(1, -1)}')`,
    listedBy &&
      `INSERT INTO bests VALUES ('${game}/${variant}/${listedBy.board}', 'all', ${player}, 'account', ${listedBy.keys}, ${id})`,
  ]
    .filter(Boolean)
    .join(";");
}

const hanoi = (gap: number) => ({
  game: "hanoi",
  variant: "discs-3",
  setup: { discs: 3, scrambled: false },
  log: hanoiSolution([[3, 2, 1], [], []]).map((action, at) => ({ tick: 600 + at * gap, seat: 0, n: at + 1, action })),
  measures: { moves: 7, ticks: 6 * gap },
});

const reviewsLeft = (server: Server) => sql(server, "SELECT DISTINCT reason FROM reviews");

async function reasonsOf(player) {
  return Object.fromEntries((await player.read("/me/export")).results.map(({ match, unranked }) => [match, unranked]));
}

test("a result that was too fast leaves the board to its player's next honest best", async ({ upgraded: server }) => {
  const results = [
    stored(100, hanoi(0), { board: "moves", keys: [7, 0] }),
    stored(101, hanoi(1)),
    stored(102, { ...hanoi(1), log: undefined }),
    stored(103, { ...hanoi(40), log: undefined }),
    ...Array.from({ length: 20 }, (_, index) => stored(104 + index, hanoi(20 + index))),
  ];
  sql(server, results.join(";"));
  await server.start();
  await expect.poll(() => reviewsLeft(server), "with --any-pace they wait").toBe("pace");
  expect((await server.anonymous().read("/leaderboards/hanoi/discs-3")).entries).toMatchObject([{ match: "m100" }]);

  server.anyPace = false;
  await server.restart();
  await expect.poll(() => reviewsLeft(server)).toBe("");
  const owner = await server.login("Player one");
  expect((await owner.read("/leaderboards/hanoi/discs-3")).entries).toMatchObject([{ match: "m104" }]);
  expect(await reasonsOf(owner)).toMatchObject({ m100: "pace", m101: "pace", m102: "pace", m103: undefined });

  // The release's own fixture was played by a program, and only the bot's result of it stays.
  expect((await owner.read("/leaderboards/2048/classic")).entries).toEqual([]);
  expect((await owner.read("/leaderboards/2048/classic?players=bots")).entries).toHaveLength(1);
  const { withdrawn } = await owner.read(`/players/${owner.player.id}`);
  expect(withdrawn.map(({ game }) => game)).toEqual(["hanoi", "hanoi", "hanoi", "2048"]);
});

test("a machine that today's judge refutes leaves the boards, and a right one stays", async ({ server, upgraded }) => {
  const [{ level, code }] = rarelyWrong;
  const { setup } = (await (await server.guest()).start("manufactoria", level)).joined;
  const log = [
    { tick: 1, seat: 0, n: 1, action: { kind: "load", code } },
    { tick: 1, seat: 0, n: 2, action: { kind: "submit" } },
    { tick: 2, seat: 0, event: { kind: "verdict", time: 1000 } },
  ];
  const machine = { game: "manufactoria", variant: level, setup, log, measures: { parts: 50, time: 1000 } };
  sql(upgraded, stored(100, machine, { board: "parts", keys: [50, 1000] }));
  await upgraded.start();
  await expect.poll(() => reviewsLeft(upgraded)).toBe("pace");

  const owner = await upgraded.login("Player one");
  expect((await reasonsOf(owner)).m100).toBe("refuted");
  expect((await owner.read(`/leaderboards/manufactoria/${level}?by=parts`)).entries).toEqual([]);
  expect((await owner.read("/leaderboards/manufactoria/accept-all")).entries).toHaveLength(1);
});
