// A stop takes under 5 s even at its worst. The times that these print are for docs/performance.md.

import { withWriteLock } from "../support/database";
import { expect, test } from "../support/fixtures";
import { beginLongCheck } from "../support/long-check";
import { moveOnce } from "../support/play";
import { unstoredFiles } from "../support/unstored";

async function timeStop(server, status) {
  const start = performance.now();
  expect(await server.stopInTime(), server.log).toBe(status);
  const seconds = (performance.now() - start) / 1000;
  console.log(`${test.info().title}: ${seconds.toFixed(1)} s`);
}

test("a stop in mid-match", async ({ server }) => {
  await (await server.guest()).start("snake");
  await timeStop(server, 0);
});

test("a stop during a long check", async ({ server }) => {
  await beginLongCheck(server);
  await timeStop(server, 0);
});

test("a stop during a long check, with the database locked", async ({ server }) => {
  const match = await (await server.guest()).start("2048");
  await beginLongCheck(server);
  await withWriteLock(server, async () => {
    await moveOnce(match);
    await timeStop(server, 1);
  });
  expect(unstoredFiles(server)).toHaveLength(1);
});
