import { resultOf } from "../support/accounts";
import { moveOnce, untilStored } from "../support/play";
import { endUnannounced, stopWhileLocked, unstoredFiles } from "../support/unstored";
import { at, expect, test } from "./support";

test("a server that stopped on a locked database stores its results later, unless another took the match over", async ({
  cluster,
  a,
  b,
}) => {
  const anna = await b.account("Anna");
  const [left, takenOver] = [await anna.start("2048"), await anna.start("2048", "5x5")];
  for (const match of [left, takenOver]) await untilStored(anna, match);
  let score = 0;
  await stopWhileLocked(b, async () => {
    score = await endUnannounced(left);
    await endUnannounced(takenOver);
  });
  const elsewhere = await at(a, anna).join(takenOver.id);
  expect(elsewhere.latest.state.over).toBe(false);

  await b.start();
  const result = await resultOf(at(a, anna), left.id);
  expect(result.seats).toMatchObject([{ measures: { score } }]);
  await cluster.expectProven(result);
  expect(unstoredFiles(b)).toEqual([]);

  await moveOnce(elsewhere);
  await cluster.expectProven(await elsewhere.resign());
});
