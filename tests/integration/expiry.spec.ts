import { resultOf } from "../support/accounts";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, sweep } from "../support/play";
import { expectRefusal } from "../support/refusals";

const daysAgo = (days) => Date.now() - days * 86_400_000;
const patiently = { timeout: 60_000 };

/** A round of expiry begins when the server starts. */
async function ageAndRestart(server, statements) {
  await server.stop();
  sql(server, statements);
  await server.start();
}

test("an old log that backs nothing expires, and its result stays", async ({ server }) => {
  const anna = await server.account("Anna");
  const best = await finish2048(anna, 0);
  // The next three are kept for a strike.
  for (let count = 0; count < 3; count++) await finish2048(anna);
  const worse = await finish2048(anna);
  await ageAndRestart(server, `UPDATE matches SET saved_at = saved_at - ${31 * 86_400_000}`);
  await expect.poll(async () => (await anna.get(`/matches/${worse.match}/replay`)).status, patiently).toBe(410);
  await expectRefusal(anna.get(`/matches/${worse.match}/frames`), 410, "replay_expired");
  expect((await resultOf(anna, worse.match)).seats[0].player).toEqual(anna.player);
  expect((await anna.read(`/matches/${best.match}/replay`)).log).not.toEqual([]);
});

test("an idle guest expires, and their unfinished match is resigned", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("2048");
  await sweep(match);
  await ageAndRestart(server, `UPDATE players SET seen_at = ${daysAgo(91)}`);
  await expect.poll(() => sql(server, "SELECT count(*) FROM results"), patiently).toBe("1");
  await expectRefusal(guest.get("/me"), 401, "login_required");
  expect(sql(server, "SELECT count(*) FROM bests WHERE standing = 'guest'")).toBe("0");
});

test("using a login puts off its expiry", async ({ server }) => {
  const guest = await server.guest();
  sql(server, `UPDATE players SET seen_at = ${daysAgo(80)}; UPDATE logins SET used_at = ${daysAgo(80)}`);
  await guest.read("/me");
  const lastUse = () =>
    Number(
      sql(server, "SELECT min(at) FROM (SELECT seen_at AS at FROM players UNION SELECT used_at FROM logins) AS uses"),
    );
  await expect.poll(lastUse, patiently).toBeGreaterThan(daysAgo(1));
});
