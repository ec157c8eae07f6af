import { tickhall } from "../support/program";
import { Server } from "../support/server";
import { expect, test } from "./support";

const game = "manufactoria";
const noBlue = "c13:6f0;p12:6f3;c12:7f3;c12:8f3;";
const startsWithRed = "p12:6f3;c13:6f3;c13:7f3;c13:8f0;c12:8f3;c12:7f3;";

test("a level that a machine defines keeps its task through a copy, on every server", async ({ cluster, folder }) => {
  const server = new Server(`${folder}/alone`);
  await server.start();
  cluster.servers.push(server);
  const code = `?lvl=32&code=${noBlue}&ctm=Calm;;rr:*|b:x;5;0;0;`;
  const { variants } = (await (await server.guest()).post(`/levels?game=${game}&define=accept`, code)).body;
  await server.stop();
  const { status, stderr } = await tickhall(["copy", "--data", server.dataFolder, "--database", cluster.database]);
  expect(status, stderr).toBe(0);

  for (const moved of await Promise.all([cluster.add(), cluster.add()])) {
    const match = await (await moved.guest()).start(game, variants[0].id);
    match.send({ kind: "load", code: startsWithRed });
    match.send({ kind: "submit" });
    const { state } = await match.frame(({ state }) => state.verdict);
    expect(state.verdict).toMatchObject({ verdict: "wrong", counterexample: { tape: "rb" } });
  }
});
