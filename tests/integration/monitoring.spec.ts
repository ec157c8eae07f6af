import { send } from "../support/client";
import { sql, withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { logLines, metric } from "../support/monitoring";
import { finish2048, moveOnce } from "../support/play";
import { password } from "../support/server";

test.use({ flags: "--threads 2" });

test("the metrics follow what happens", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  await server.anonymous().watch(match.id);
  await moveOnce(match);
  await guest.get("/nothing");
  await expect(match.socket.join("nothing")).rejects.toThrow("unknown_match");

  expect(await metric(server, "sockets")).toBe(2);
  expect(await metric(server, "matches")).toBe(1);
  expect(await metric(server, "messages_received_total")).toBe(match.socket.sent.length + 1);
  expect(await metric(server, "messages_sent_total")).toBeGreaterThan(match.socket.received.length);
  for (const code of ["not_found", "unknown_match"]) expect(await metric(server, "refusals_total", code)).toBe(1);
  expect(await metric(server, "tick_lateness_seconds_count", 'shard="1"')).toBeGreaterThan(0);

  const commits = await metric(server, "commit_seconds_count");
  await match.resign();
  expect(await metric(server, "commit_seconds_bucket", "+Inf")).toBeGreaterThan(commits);
  expect(await metric(server, "matches")).toBe(0);
});

test("the metrics are in Prometheus's text format", async ({ server }) => {
  const { headers, text } = await send(server.url, "GET", "/metrics");
  expect(headers["content-type"]).toContain("version=0.0.4");
  for (const line of text.trimEnd().split("\n")) {
    expect(line).toMatch(/^(# (HELP|TYPE) tickhall_\w+ .+|tickhall_\w+(\{(\w+="[^"]+",?)+\})? [\d.e+-]+)$/);
  }
});

test("a log line is one object, whatever a user sends, and repeats are left out", async ({ server }) => {
  const origin = 'https://a"\\\t\u009b\u00ff';
  for (let count = 0; count < 50; count++) await server.anonymous().post("/guests", undefined, { Origin: origin });
  await server.stop();
  expect(logLines(server)[0]).toMatchObject({ level: "info", message: "Started.", url: server.url, shards: 2 });
  for (const { time } of logLines(server)) expect(new Date(time).toISOString()).toBe(time);
  const refusals = logLines(server, "--public-url");
  expect(refusals[0]).toMatchObject({ level: "warning", origin: expect.stringContaining('https://a"\\\t') });
  expect(refusals.length).toBeLessThan(10);
  expect(server.log).toMatch(/^[ -~\n]*$/);
});

test("no token, password, recovery code or seed is logged, even when things fail", async ({ server }) => {
  const { body: account } = await server.anonymous().post("/accounts", { name: "Anna", password });
  const anna = await server.login("Anna");
  await finish2048(anna, 0);
  const damaged = await anna.start("2048");
  await moveOnce(damaged);
  await server.stop();
  sql(server, `UPDATE tails SET progress = replace(progress, '"tick"', '')`);
  await server.start();

  await expect(anna.join(damaged.id)).rejects.toThrow("internal");
  await anna.post("/logins", `{"name":"Anna","password":"${password}`);
  await anna.post(`/logins?token=${anna.token}`, { name: "Anna", password }, { Origin: "https://other.example" });
  await withWriteLock(server, async () => {
    await anna.start("2048", "5x5");
    expect((await anna.post("/logins", { name: "Anna", password })).status).toBe(503);
    await expect.poll(() => logLines(server, "cannot be stored")).not.toEqual([]);
  });
  await server.stop();

  expect(logLines(server).filter(({ level }) => level !== "info").length).toBeGreaterThanOrEqual(4);
  const seeds = sql(server, "SELECT seed FROM matches").split("\n");
  const secrets = [account.token, anna.token, account.recovery_code, password, ...seeds];
  expect(secrets.filter((secret) => server.log.includes(secret))).toEqual([]);
});
