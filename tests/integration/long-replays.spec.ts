import { once } from "node:events";
import { connect } from "node:net";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { freeze, thaw } from "../support/freeze";
import { longMatch, longReplay } from "../support/long-matches";
import { finish2048 } from "../support/play";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";

/** Its log is read in two pieces. */
const moves = 9000;

test("a long match is rejoined after a restart, and its replay verifies as a file and in the audit", async ({
  server,
}) => {
  const { player, id } = await longMatch(server, "2048", moves);
  const match = await player.join(id);
  expect(match.latest).toMatchObject({ acks: [moves], state: { moves, over: false } });
  await match.resign();

  const { text, body } = await player.get(`/matches/${id}/replay`);
  expect(body.log).toHaveLength(moves + 1);
  expect(await tickhall(["verify", "-"], { input: text })).toMatchObject({ status: 0, stderr: "" });
  expect((await tickhall(["verify", "--data", server.dataFolder])).stdout).toContain("1 verified");
});

test("the pages of a long replay follow one another, and are the same from wherever they are sought", async ({
  server,
}) => {
  const id = await longReplay(server, "hanoi", moves);
  const page = (from: number) => server.anonymous().read(`/matches/${id}/frames?from=${from}`);
  const all = [];
  for (let count = 1; all.length < count; ) {
    const next = await page(all.length);
    count = next.count;
    all.push(...next.frames);
  }
  expect(all.map(({ state }) => state.moves)).toEqual([...Array(moves + 1).keys(), moves]);

  await server.restart();
  for (const from of [8191, moves + 1, 1, 7680, 512, 511]) {
    const { frames, count } = await page(from);
    expect({ count, frames }).toEqual({ count: all.length, frames: all.slice(from, from + frames.length) });
  }
  await expectRefusal(server.anonymous().get(`/matches/${id}/frames?from=${all.length}`), 400, "bad_request");

  sql(server, "UPDATE matches SET log_expired = 1; DELETE FROM logs");
  await expectRefusal(server.anonymous().get(`/matches/${id}/frames?from=512`), 410, "replay_expired");
});

test("one address may ask for more pages than it may open replays", async ({ server }) => {
  const { match } = await finish2048(await server.guest());
  const ask = () => server.anonymous().get(`/matches/${match}/frames`);
  expect((await ask()).status).toBe(200);
  const answers = await Promise.all(Array.from({ length: 200 }, ask));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
});

test.describe("with 20 viewers of a long replay", () => {
  // One shard takes the requests in the order that they came.
  test.use({ flags: "--threads 1" });

  /** It waits in the kernel while the server is frozen. */
  async function askForFrames(server, match: string) {
    const socket = connect(server.port, "127.0.0.1");
    await new Promise((sent) => socket.write(`GET /api/v1/matches/${match}/frames HTTP/1.1\r\nHost: a\r\n\r\n`, sent));
    return socket;
  }

  const twentyViewers = (server, match: string) =>
    Promise.all(Array.from({ length: 20 }, () => askForFrames(server, match)));

  test("a short one that is asked for later is answered first", async ({ server }) => {
    const long = await longReplay(server, "snake", 100_000);
    const { match: short } = await finish2048(await server.guest());
    await freeze(server);
    const sockets = [...(await twentyViewers(server, long)), await askForFrames(server, short)];
    const first = Promise.race(sockets.map((socket, index) => once(socket, "data").then(() => index)));
    thaw(server);
    expect(await first).toBe(20);
    for (const socket of sockets) socket.destroy();
  });

  test("their work is dropped when they hang up", async ({ server }) => {
    const long = await longReplay(server, "snake", 100_000);
    await freeze(server);
    const viewers = await twentyViewers(server, long);
    await Promise.all(viewers.map((viewer) => once(viewer.resume().end(), "finish")));
    thaw(server);
    await expect.poll(() => viewers.every(({ closed }) => closed)).toBe(true);
    expect(viewers.map(({ bytesRead }) => bytesRead)).toEqual(viewers.map(() => 0));
    // Had it been played to its end, the server would not miss these.
    sql(server, `DELETE FROM logs WHERE match_id = '${long}' AND last_entry > 90000`);
    expect((await server.anonymous().read(`/matches/${long}/frames`)).ticks).toBeLessThan(20 * 91_000);
  });
});
