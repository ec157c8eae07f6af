import { crashFlags, crashRepeatedly } from "../support/crashes";
import { test } from "../support/fixtures";

test.use({ flags: crashFlags });

test("four kills under load lose no announced result and no stored match", async ({ server, folder }) => {
  test.slow();
  await crashRepeatedly(server, folder, 4);
});
