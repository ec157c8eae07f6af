import { join } from "node:path";
import { sql, storedProgress } from "../support/database";
import { freeze, thaw } from "../support/freeze";
import { logLines } from "../support/monitoring";
import { inPhase, liveMatches, move, scoreAbove, sweep, turn } from "../support/play";
import { Server } from "../support/server";
import { beginMatch, untilRunning } from "../support/together";
import { at, expect, reentered, test, toldOutOfReach } from "./support";

/** A 2048 match whose moves so far are all in the database. */
async function storedMatch(server, client) {
  const match = await client.start("2048");
  await scoreAbove(match, 20);
  await expect.poll(() => storedProgress(server).get(match.id)?.log.length).toBe(match.latest.state.moves);
  return match;
}

test("a killed server's match goes on at another, with its spectator", async ({ cluster, a, b }) => {
  const guest = await a.guest();
  const before = await storedMatch(a, guest);
  const spectator = await b.anonymous().watch(before.id);
  await a.kill();

  const after = await at(b, guest).join(before.id);
  expect(after.latest.state).toEqual(before.latest.state);
  await toldOutOfReach(spectator);
  const watching = await reentered(spectator);
  await scoreAbove(after, before.latest.state.score);
  const result = await after.resign();
  expect(await watching.result()).toEqual(result);
  await cluster.expectProven(result);
});

test("an arena with seats on three servers outlives its own, and is rebuilt once", async ({ cluster, a, b }) => {
  const c = await cluster.add();
  const players = [await a.guest(), await b.guest(), await c.guest()];
  const [host, ...others] = await beginMatch(players, "snake", "arena");
  await expect.poll(() => storedProgress(a).get(host.id)?.tick).toBeGreaterThan(0);
  await a.kill();

  const views = await Promise.all([at(c, players[0]).join(host.id), ...others.map(reentered)]);
  expect(views.map(({ joined }) => joined.seat)).toEqual([0, 1, 2]);
  expect(await liveMatches(b.anonymous())).toMatchObject([{ id: host.id }]);
  await untilRunning(views);
  await views[1].act(turn("up"));
  const results = await Promise.all(views.map((view) => view.result()));
  expect(results).toEqual([results[0], results[0], results[0]]);
  await cluster.expectProven(results[0]);
});

test("a frozen server stores nothing when it wakes, and then serves again", async ({ cluster, a, b }) => {
  const guest = await a.guest();
  const before = await storedMatch(a, guest);
  const shown = before.latest.state;
  await freeze(a);
  const after = await at(b, guest).join(before.id);
  expect(after.latest.state).toEqual(shown);

  // It finds these when it wakes, and has a result to store before the other server has one.
  for (const to of ["left", "down", "right"]) before.send(move(to));
  before.socket.send({ type: "resign", match: before.id });
  thaw(a);
  expect(await before.socket.closed).toBe(1001);
  expect(before.socket.all("result")).toEqual([]);
  expect(sql(b, "SELECT count(*) FROM results")).toBe("0");
  expect(logLines(a, "lease is over")).toHaveLength(1);

  await cluster.untilInContact();
  const back = await guest.join(before.id);
  await scoreAbove(back, shown.score);
  await cluster.expectProven(await back.resign());
});

test("a server that loses only the database is told by the others, and comes back with it", async ({ cluster, a }) => {
  sql(cluster, "CREATE ROLE cut SUPERUSER LOGIN PASSWORD 'cut'");
  const cutOff = await cluster.add("--database", cluster.database.replace("tickhall@", "cut:cut@"));
  const guest = await cutOff.guest();
  const before = await storedMatch(a, guest);
  sql(cluster, "ALTER ROLE cut NOLOGIN; SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'cut'");
  expect(await before.socket.closed).toBe(1001);
  expect((await at(a, guest).join(before.id)).latest.state).toEqual(before.latest.state);

  await expect.poll(() => logLines(cutOff, "cannot start afresh")).not.toEqual([]);
  sql(cluster, "ALTER ROLE cut LOGIN");
  await cluster.untilInContact();
  await cluster.expectProven(await (await guest.join(before.id)).resign());
});

test("a rolling restart loses no input, though none is sent twice", async ({ cluster, a, b }) => {
  const guest = await a.guest();
  const { id } = await guest.start("hanoi", "discs-3");
  const c = await cluster.add();
  const match = await at(c, guest).join(id);
  let playing = true;
  const play = async () => {
    for (; playing; await new Promise((done) => setTimeout(done, 12))) {
      match.send(match.n % 2 === 0 ? { kind: "move", from: 0, to: 1 } : { kind: "move", from: 1, to: 0 });
    }
  };
  const played = play();
  let view = match;
  await a.restart();
  view = await reentered(view);
  await b.restart();
  playing = false;
  await played;
  expect((await view.frame(({ acks }) => acks[0] === match.n)).state.moves).toBe(match.n);

  // The match is on the third by now, whose own socket sends a burst as it stops.
  for (let count = 0; count < 20; count++) match.send({ kind: "move", from: match.n % 2, to: 1 - (match.n % 2) });
  await c.stop();
  expect((await guest.join(id)).latest.state.moves).toBe(match.n);
  expect(match.socket.all("error").filter(({ n }) => n !== undefined)).toEqual([]);
});

test("inputs at a server that stops reach the match at another", async ({ a, b }) => {
  const guest = await a.guest();
  const own = await guest.start("2048");
  const forwarded = await at(b, guest).join(own.id);
  for (let count = 0; count < 50; count++) forwarded.send(move(["left", "down", "right"][count % 3]));
  await b.stop();
  await own.frame(({ acks }) => acks[0] === 50);
});

test("a dead server's player leaves a snake paused, and the next oldest pairs players", async ({ cluster, a, b }) => {
  const c = await cluster.add();
  const guest = await b.guest();
  const snake = await guest.start("snake");
  await at(a, guest).join(snake.id);
  await a.kill();
  await snake.frame(inPhase("paused"));

  await expect.poll(() => sql(b, "SELECT count(*) FROM servers")).toBe("2");
  const sockets = [await (await b.guest()).connect(), await (await c.guest()).connect()];
  const meet = async () => {
    const views = await Promise.all(sockets.map((socket) => socket.enter({ type: "quick", game: "hanoi" })));
    return new Set(views.map(({ id }) => id)).size;
  };
  await expect.poll(meet).toBe(1);
});

test("a server that is alone takes over from several that crashed, and they from it", async ({
  cluster,
  folder,
  a,
}) => {
  const guest = await a.guest();
  const first = await storedMatch(a, guest);
  await a.kill();
  const alone = new Server(join(folder, "unused"), ["--database", cluster.database]);
  cluster.servers.push(alone);
  await alone.start();
  const second = await at(alone, guest).join(first.id);
  expect(second.latest.state).toEqual(first.latest.state);
  await sweep(second);
  await alone.stop();

  await a.start();
  const third = await guest.join(first.id);
  expect(third.latest.state).toEqual(second.latest.state);
  await cluster.expectProven(await third.resign());
});
