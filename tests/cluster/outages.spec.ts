import { Nats } from "../../scripts/services.mjs";
import { sql } from "../support/database";
import { logLines, metric, readiness } from "../support/monitoring";
import { liveMatches, move, scoreAbove, sweep } from "../support/play";
import { tickhall } from "../support/program";
import { beginMatch, untilRunning } from "../support/together";
import { expect, reentered, test, toldOutOfReach } from "./support";

async function raceAcross(a, b) {
  const views = await beginMatch([await a.guest(), await b.guest()], "2048", "classic");
  await untilRunning(views);
  for (const view of views) await sweep(view);
  return views;
}

test("while PostgreSQL is away a match goes on across servers, and its result waits", async ({ cluster, a, b }) => {
  const [local, remote] = await raceAcross(a, b);
  const spectator = await b.anonymous().connect();
  const soloist = await (await a.guest()).connect();
  await (await soloist.start("2048")).resign();
  await cluster.postgres.kill();

  await sweep(remote);
  const unstored = await soloist.start("2048");
  await spectator.watch(unstored.id);
  for (const { socket, id } of [local, remote]) socket.send({ type: "resign", match: id });
  await remote.frame(({ state }) => state.phase === "over");
  await expect.poll(() => readiness(a)).toMatch(/^503/);
  // Longer than a lease, which must not count against either server.
  await new Promise((done) => setTimeout(done, 6000));
  expect([...local.socket.all("result"), ...remote.socket.all("result")]).toEqual([]);

  await cluster.postgres.start();
  const result = await remote.result();
  expect(await local.result()).toEqual(result);
  await cluster.expectProven(result);
  await cluster.expectProven(await unstored.resign());
  for (const server of [a, b]) expect(logLines(server, "lease is over")).toEqual([]);
});

const outages = {
  restarted: { begin: (nats) => nats.kill(), end: (nats) => nats.start() },
  frozen: { begin: (nats) => nats.signal("SIGSTOP"), end: (nats) => nats.signal("SIGCONT") },
};

for (const [how, outage] of Object.entries(outages)) {
  test(`while NATS is ${how} local play goes on, and remote viewers are told`, async ({ cluster, a, b }) => {
    const [local, remote] = await raceAcross(a, b);
    const spectator = await b.anonymous().watch(local.id);
    await outage.begin(cluster.nats);

    await toldOutOfReach(remote);
    await toldOutOfReach(spectator);
    await sweep(local);
    const solo = await (await b.guest()).start("2048");
    await scoreAbove(solo, 20);
    expect(await liveMatches(b.anonymous())).toMatchObject([{ id: solo.id }]);
    await cluster.expectProven(await solo.resign());
    const kept = remote.send(move("left"));

    await outage.end(cluster.nats);
    const [seat, watching] = [await reentered(remote), await reentered(spectator)];
    await seat.frame(({ acks, spectators }) => acks[1] === kept && spectators === 1);
    local.socket.send({ type: "resign", match: local.id });
    const result = await seat.resign();
    expect(await watching.result()).toEqual(result);
    await cluster.expectProven(result);
  });
}

test("a request that waits ten seconds for its match's server is refused", async ({ cluster, a, b }) => {
  const match = await (await a.guest()).start("2048");
  const first = await b.anonymous().watch(match.id);
  await cluster.nats.kill();
  const late = await b.anonymous().connect();
  await expect(late.watch(match.id)).rejects.toThrow(/out_of_reach/);

  await first.socket.close();
  await cluster.nats.start();
  await cluster.untilInContact();
  expect((await late.watch(match.id)).latest.spectators).toBe(1);
});

test("a match is not called unknown while a server that may have it is silent", async ({ cluster, b }) => {
  const spectator = await b.anonymous().connect();
  const refusal = () => spectator.watch("nosuchmatch").catch(String);
  await cluster.nats.kill();
  expect(await refusal()).toContain("out_of_reach");
  await expect.poll(() => metric(b, "servers_in_contact")).toBe(0);
  expect(await refusal()).toContain("out_of_reach");

  await cluster.nats.start();
  await expect.poll(refusal).toContain("unknown_match");
});

test("a wrong bus gives one sentence without the password, and its lease does not last", async ({ cluster }) => {
  const guarded = new Nats(["--user", "hall", "--pass", "right"]);
  await guarded.start();
  const serve = (bus) => tickhall(["serve", "--port", "0", "--database", cluster.database, "--bus", bus]);
  const wrong = guarded.url.replace("//", "//hall:hunter2@");
  const ends = [await serve(wrong).finally(() => guarded.kill()), await serve(wrong), await serve(`${wrong}x`)];
  for (const { status, stderr } of ends) {
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Cannot connect to NATS [^\n]*\.\n$/);
    expect(stderr).not.toContain("hunter2");
  }
  expect(ends[0].stderr).toMatch(/auth/i);
  expect(ends[1].stderr).toContain("nothing answers");

  const server = await cluster.add();
  await expect.poll(() => logLines(server, "Ended another server's lease").length).toBeGreaterThan(0);
  await expect.poll(() => sql(cluster, "SELECT count(*) FROM servers")).toBe("1");
});

test("servers find each other again after NATS has refused them for a while", async ({ cluster, a, b }) => {
  await cluster.nats.kill();
  cluster.nats.flags = ["--user", "hall", "--pass", "another"];
  await cluster.nats.start();
  for (const server of [a, b]) await expect.poll(() => logLines(server, "shut this server out")).not.toEqual([]);
  // Contact outlasts the bus by two seconds.
  for (const server of [a, b]) await expect.poll(() => metric(server, "servers_in_contact")).toBe(0);
  await cluster.nats.kill();
  cluster.nats.flags = [];
  await cluster.nats.start();
  await cluster.untilInContact();
  const match = await (await a.guest()).start("2048");
  await expect.poll(() => liveMatches(b.anonymous())).toMatchObject([{ id: match.id }]);
  expect((await b.anonymous().watch(match.id)).latest.spectators).toBe(1);
});

test("a bus of tls:// is not used without TLS", async ({ cluster }) => {
  const bus = cluster.nats.url.replace("nats:", "tls:");
  const { status, stderr } = await tickhall(["serve", "--port", "0", "--database", cluster.database, "--bus", bus]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/secure/i) });
});
