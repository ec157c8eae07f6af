import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dump, sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { tickhall } from "../support/program";
import { Server } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";
import { type Receiver, useReceiver, webhookToken } from "../support/webhook";

const test = base.extend<{ receiver: Receiver }>({
  receiver: useReceiver,
  flags: ({ receiver }, use) => use(`--webhook ${receiver.url} --public-url https://hall.example`),
});

const queued = (server) => Number(sql(server, "SELECT count(*) FROM announcements"));
const untilPosted = (server) => expect.poll(() => queued(server)).toBe(0);
const holders = (receiver) => receiver.lines.map((line) => line.split(" has set a record")[0]);
const refuse =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(webhookToken);

async function operate(server, ...words) {
  const { status, stdout } = await tickhall([...words, "--data", server.dataFolder]);
  expect(status).toBe(0);
  return stdout;
}

/** Each has a leaderboard of its own. */
async function installCorridors(server, folder, count, title = "Corridor") {
  const level = (index) => {
    const wall = "#".repeat(6 + index);
    return `${wall}\n#${" ".repeat(index)} @$.#\n${wall}\nTitle: ${title} ${index + 1}\n`;
  };
  const file = join(folder, "pack.sok");
  writeFileSync(file, Array.from({ length: count }, (_, index) => level(index)).join("\n"));
  const { collection } = JSON.parse(await operate(server, "sokoban", "import", file, "--json"));
  return Array.from({ length: count }, (_, index) => `${collection}.${index + 1}`);
}

test("only an account's record on a listed level is posted, and nobody floods the chat", async ({
  server,
  receiver,
  folder,
}) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  await finish2048(await server.guest(), 4);
  await finish2048(await anna.bot("Annabot"), 4);
  const own = await addLevel(anna, room);
  await solve(anna, own, "rldrRRurD");
  await solve(ben, own, "drRRurD");
  const levels = await installCorridors(server, folder, 7);
  for (const level of levels) await solve(anna, level, "lrR");
  await solve(ben, levels[0], "lrR");
  expect([queued(server), receiver.posts]).toEqual([0, []]);

  const { score, moves } = await finish2048(anna, 4);
  for (const level of levels) await solve(ben, level, "R");
  await untilPosted(server);
  expect(holders(receiver)).toEqual(["Anna", "Ben", "Ben", "Ben", "Ben", "Ben"]);
  expect(receiver.lines.slice(0, 2)).toEqual([
    `Anna has set a record in 2048 · Classic: score ${score}, moves ${moves}. https://hall.example/leaderboards/2048/classic`,
    `Ben has set a record in Sokoban · Corridor 1: moves 1, pushes 1. https://hall.example/leaderboards/sokoban/${levels[0]}`,
  ]);
  expect(receiver.posts[0]).toMatchObject({ url: new URL(receiver.url).pathname, agent: "Tickhall" });
});

test("a record that is restored from a file is not posted", async ({ server, receiver }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const [path, code] = ["/me/solutions/import?game=manufactoria", "?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;"];
  await anna.post(path, `${code}c10:5f0;`);
  const [{ variant }] = (await ben.post(path, code)).body.solutions;
  const { entries } = await ben.read(`/leaderboards/manufactoria/${variant}`);
  expect(entries.map(({ player }) => player.name)).toEqual(["Ben", "Anna"]);
  await finish2048(anna, 4);
  await untilPosted(server);
  expect(holders(receiver)).toEqual(["Anna"]);
});

test("names and titles are no mention, link or markup, and a post fits Discord's limit", async ({
  server,
  receiver,
  folder,
}) => {
  const names = ["@everyone <!channel>", "`**x**` <@1> a.com", "[a](http://b) :ok: &"];
  const levels = await installCorridors(server, folder, 9, `<#1> www.c.org ${"长".repeat(120)}`);
  const anna = await server.account("Anna");
  const players = await Promise.all(names.map((name) => server.account(name)));
  let release = () => {};
  receiver.answers.push((response) => {
    release = () => refuse(500)(response);
  });
  for (const [index, level] of levels.entries()) {
    await solve(anna, level, "lrR");
    await solve(players[index % 3], level, "R");
  }
  await receiver.untilPosts(1);
  release();
  await untilPosted(server);

  const shown = holders(receiver).map((name) => name.replaceAll("\u200b", ""));
  const escaped = names.map((name) => name.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
  expect(shown).toEqual([...escaped, ...escaped, ...escaped]);
  for (const { body } of receiver.posts) {
    expect(body).toMatchObject({ allowed_mentions: { parse: [] }, mrkdwn: false });
    expect(body.content.length).toBeLessThanOrEqual(2000);
    for (const line of body.content.split("\n")) {
      expect(line).toMatch(/^`[^`]+` has set a record in Sokoban · `[^`]+`: moves 1, pushes 1\. https:\S+$/);
    }
    expect(body.text).not.toMatch(/[<>]/);
    expect(body.content + body.text).not.toMatch(/@every|<[@#!]|a\.com|www\.c|http:\/|:ok:/);
  }
});

test("a post is repeated through failures and a kill, in order, and never sooner than asked", async ({
  server,
  receiver,
}) => {
  receiver.answers.push(
    refuse(503),
    refuse(429, { "Retry-After": "3" }),
    () => {},
    refuse(200, { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "2.5" }),
  );
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const first = await finish2048(anna, 4);
  const second = await finish2048(ben, first.score);
  await receiver.untilPosts(2);
  const limitedAt = performance.timeOrigin + receiver.posts[1].at;
  await expect.poll(() => Number(sql(server, "SELECT not_before FROM webhook"))).toBeGreaterThan(limitedAt + 2000);
  await server.restart();
  await receiver.untilPosts(3);
  await anna.request("PUT", "/me/name", { name: "Anna B" });
  await server.kill();
  await server.start();
  await receiver.untilPosts(4);
  await finish2048(anna, second.score);
  await untilPosted(server);

  const { posts } = receiver;
  expect(posts.slice(3).map(({ body }) => body.text.match(/^.*(?= has set)/gm))).toEqual([
    ["Anna B", "Ben"],
    ["Anna B"],
  ]);
  for (const [index, least] of [1000, 3000, 0, 2500].entries()) {
    expect(posts[index + 1].at - posts[index].at).toBeGreaterThanOrEqual(least);
  }
  expect(server.log).toContain("The webhook did not take a post");
  expect(server.log + dump(server)).not.toContain(webhookToken);
});

test("a refused post is dropped, a webhook that is gone is left alone, and a silent one holds up no stop", async ({
  server,
  receiver,
}) => {
  receiver.answers.push(refuse(400), refuse(404), () => {});
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const first = await finish2048(anna, 4);
  await untilPosted(server);
  const second = await finish2048(ben, first.score);
  await expect.poll(() => server.log).toContain("The webhook is gone");
  await finish2048(anna, second.score);
  expect([receiver.posts.length, queued(server)]).toEqual([2, 2]);

  await operate(server, "player", "ban", "Ben");
  await server.restart();
  await receiver.untilPosts(3);
  await finish2048(await server.guest());
  expect(await server.stopInTime()).toBe(0);
  await server.start();
  await untilPosted(server);
  expect(holders(receiver)).toEqual(["Somebody", "Anna"]);
  expect(server.log).toContain("The webhook refused a post");
  expect(server.log).not.toContain(webhookToken);
});

test("without the flag nothing is queued, and a wrong URL is not repeated", async ({ server, receiver }) => {
  await server.stop();
  const plain = new Server(server.dataFolder);
  await plain.start();
  try {
    await finish2048(await plain.account("Anna"), 4);
    expect([queued(plain), sql(plain, "SELECT count(*) FROM webhook"), receiver.posts]).toEqual([0, "0", []]);
  } finally {
    await plain.stop();
  }
  const { status, stderr } = await tickhall(["serve", "--webhook", `file:///${webhookToken}`]);
  expect([status, stderr]).toEqual([2, "--webhook must be a URL that begins with https:// or http://.\n"]);
});
