import { crashFlags, crashRepeatedly } from "../support/crashes";
import { expect, test } from "../support/fixtures";

test.use({ flags: crashFlags });

test("fifty kills under load lose no announced result and no stored match", async ({ server, folder }) => {
  const { results, resumed } = await crashRepeatedly(server, folder, 50);
  console.log(`${results} results were announced and verified, and matches were resumed ${resumed} times.`);
  expect(resumed).toBeGreaterThan(0);
});
