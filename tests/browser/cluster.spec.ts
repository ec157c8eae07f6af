import { at, type Cluster, useCluster } from "../cluster/support";
import { Client } from "../support/client";
import { sql } from "../support/database";
import { expectBoard, pressRound, scoreSomething } from "./support/2048";
import { seated } from "./support/pages";
import { test as base, expect } from "./support/test";

const test = base.extend<{ cluster: Cluster }>({
  cluster: useCluster,
  server: async ({ cluster }, use) => use(await cluster.add()),
});

test("a page says that its match's server is gone, and plays on once it is rebuilt", async ({
  cluster,
  server,
  page,
  wire,
}) => {
  const other = await cluster.add();
  const { token, player } = await (await page.request.post("/api/v1/guests")).json();
  const match = await at(other, new Client(server, token, player)).start("2048");
  await expect.poll(() => sql(server, "SELECT count(*) FROM matches")).toBe("1");
  await page.goto("/play/2048/classic");
  await seated(page);
  expect((await wire.frame()).match).toBe(match.id);
  await expectBoard(page, await scoreSomething(page, wire));

  await other.kill();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await expect(page.getByRole("alert")).toBeHidden();
  const witness = await server.anonymous().watch(match.id);
  const [before] = witness.latest.acks;
  await pressRound(page);
  await expectBoard(page, (await witness.frame(({ acks }) => acks[0] === before + 4)).state);
});
