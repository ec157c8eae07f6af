// Writes this version's fixtures: TICKHALL_RECORD=1 npx playwright test --project record
// Do it once for each release that changes a stored format, and never touch that folder again.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { findService, Postgres } from "../../scripts/services.mjs";
import { makeAdmin } from "../support/admins";
import { CookieJar } from "../support/cookie-jar";
import { sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { finish2048, scoreAbove } from "../support/play";
import { tickhall } from "../support/program";
import type { Provider } from "../support/provider.mjs";
import { releaseFile } from "../support/releases";
import { password, Server } from "../support/server";
import { useProvider } from "../support/sign-on";
import { type Receiver, useReceiver } from "../support/webhook";
import { ageRows, holdTournaments, leaveWaiting, publishLevels, runHall, signOn, teach } from "./hall";
import * as play from "./matches";

const test = base.extend<{ provider: Provider; receiver: Receiver }>({
  provider: useProvider,
  receiver: useReceiver,
  server: async ({ folder, provider, receiver }, use) => {
    // It takes nothing, so the announcements stay queued.
    receiver.answers.push(...Array(100).fill((response) => response.writeHead(503).end()));
    const server = new Server(join(folder, "data"), [
      "--house-bots",
      "1",
      "--webhook",
      receiver.url,
      ...provider.flags,
    ]);
    await server.start();
    await use(server);
    await server.stop();
  },
});

function emptyTables(server: Server) {
  const tables = sql(server, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").split("\n");
  return tables.filter((table) => sql(server, `SELECT count(*) FROM ${table}`) === "0");
}

test("record", async ({ server, provider, folder }) => {
  test.setTimeout(400_000);
  const version = /\d+\.\d+\.\d+/.exec((await tickhall(["--version"])).stdout)[0];
  const target = releaseFile(version);
  mkdirSync(target, { recursive: true });

  const [one, two] = [await makeAdmin(server, "Player one"), await server.account("玩家二")];
  await ageRows(server, await server.account("Player three"));
  const matches = {
    ...(await play.playSnakeVariants(server)),
    ...(await play.playSolo(one)),
    ...(await play.playTogether([one, two])),
    ...(await play.playWithAids(one)),
    ...(await play.playWithBots(server, one)),
    ...(await play.playRoyale(one)),
    ...(await play.playDefinedLevel(one)),
  };
  await finish2048(await one.bot("Bot one"), 0);
  const daily = await (await two.connect()).enter({ type: "start", game: "2048", daily: true });
  await scoreAbove(daily, 0);
  await daily.resign();
  await one.request("PUT", "/me/drafts/2048/classic/a", { name: "Draft", code: "c12:6f3;", revision: 0 });
  await signOn(server, provider);

  // What these answer must not depend on the day.
  const paths = [
    ...(await teach(server, one)),
    ...(await holdTournaments(server, one, two)),
    ...(await publishLevels(one, two)),
    ...(await runHall(server, one, two)),
    "/leaderboards/snake/classic",
    "/leaderboards/snake/maze",
    "/leaderboards/2048/classic",
    "/leaderboards/2048/classic?players=bots",
    `/leaderboards/2048/daily?day=${(await one.read("/daily")).day}`,
    "/standings/manufactoria",
    "/ratings/snake",
    "/ratings/2048",
    "/me/bots",
    "/me/drafts/2048/classic",
    "/me/solutions?level=accept-all",
    `/matches/${matches.snake}/replay`,
  ];
  for (const [name, id] of Object.entries(matches)) {
    writeFileSync(join(target, `${name}.replay.json`), JSON.stringify(await one.read(`/matches/${id}/replay`)));
  }
  const browser = new CookieJar();
  await browser.enter(server, "/logins", { name: "Player one", password });
  const unfinished = await play.leaveUnfinished(one);
  const answers = {};
  for (const path of paths) answers[path] = { ...(await one.read(path)), now: undefined };
  const expected = { account: "Player one", cookie: browser.header.Cookie, answers, unfinished };
  writeFileSync(join(target, "expected.json"), JSON.stringify(expected));
  await leaveWaiting(server, one, two, matches.arena);

  await server.stop();
  // The first is empty once there is an admin. Only a migration fills the other two.
  expect(emptyTables(server)).toEqual(["admin_links", "bests_without_logs", "reviews"]);
  const copy = join(folder, "copy.db");
  expect(await tickhall(["backup", "--data", server.dataFolder, copy])).toMatchObject({ status: 0 });
  writeFileSync(join(target, "tickhall.db.gz"), gzipSync(readFileSync(copy), { level: 9 }));

  const postgres = new Postgres();
  try {
    await postgres.start();
    const database = postgres.createDatabase();
    expect(await tickhall(["copy", "--data", server.dataFolder, "--database", database])).toMatchObject({ status: 0 });
    const script = execFileSync(findService("pg_dump"), ["--no-owner", database]);
    writeFileSync(join(target, "postgres.sql.gz"), gzipSync(script, { level: 9 }));
  } finally {
    await postgres.remove();
  }
});
