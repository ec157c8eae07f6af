import { join } from "node:path";
import { days, MovableClock } from "../support/clock";
import { CookieJar } from "../support/cookie-jar";
import { sql } from "../support/database";
import { password, Server } from "../support/server";
import { expect, test } from "./support";

test("a cookie from one server is a login at the other, and either ends it", async ({ a, b }) => {
  const jar = new CookieJar();
  const guest = await jar.enter(a, "/guests");
  expect(await jar.player(b)).toEqual(guest);
  const anna = await jar.enter(b, "/accounts", { name: "Anna", password });
  expect(await jar.player(a)).toEqual(anna);
  await jar.logOut(a);
  expect([...jar.cookies]).toEqual([]);
});

test("a server whose clock is wrong loses nobody, when it follows or when it leads", async ({ cluster, a, folder }) => {
  const clock = new MovableClock(folder);
  clock.shift(-days(100));
  const flags = ["--database", cluster.database, "--bus", cluster.nats.url];
  const wrong = new Server(join(folder, "unused"), flags, { env: clock.env });
  cluster.servers.push(wrong);
  await wrong.start();
  const guests = [await a.guest(), await wrong.guest()];
  expect(Number(sql(a, "SELECT min(seen_at) FROM players"))).toBeGreaterThan(Date.now() - days(1));

  await a.stop();
  // Old notices are the last thing that a round of expiry removes.
  sql(a, "INSERT INTO notices (kind, subject, created_at) VALUES ('old', '', -1000000000000)");
  clock.shift(days(100));
  await expect.poll(() => sql(a, "SELECT count(*) FROM notices WHERE kind = 'old'")).toBe("0");
  expect(sql(a, "SELECT count(*) FROM players WHERE kind = 'guest'")).toBe(String(guests.length));
});
