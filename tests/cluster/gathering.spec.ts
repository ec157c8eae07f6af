import { askQuick, askRematch, finishedRace, untilSeatsStored } from "../support/gathering";
import { inPhase } from "../support/play";
import { expectError } from "../support/refusals";
import { at, expect, test } from "./support";

test("a quick match and a rematch keep their lobbies when the leader stops", async ({ cluster, a, b }) => {
  const c = await cluster.add();
  const [anna, ben] = [await a.guest(), await a.guest()];
  const match = await finishedRace([anna, ben]);
  const [quick, rematch] = [await askQuick(at(b, anna)), await askRematch(at(b, anna), match)];
  await a.stop();

  expect((await askQuick(at(c, ben))).id).toBe(quick.id);
  expect((await askRematch(at(c, ben), match)).id).toBe(rematch.id);
});

test("a quick match is taken over from a server that died", async ({ a, b }) => {
  const [anna, ben] = [await a.guest(), await b.guest()];
  const { id } = await askQuick(anna);
  await untilSeatsStored(a, id, 1);
  await a.kill();
  expect((await askQuick(ben)).id).toBe(id);
});

test("a latecomer to a rematch on another server is told that it began", async ({ a, b }) => {
  const [anna, ben] = [await a.guest(), await b.guest()];
  const match = await finishedRace([anna, ben]);
  const rematch = await askRematch(anna, match);
  rematch.socket.send({ type: "add_bots", match: rematch.id });
  await rematch.frame(inPhase("countdown"));
  const late = await ben.connect();
  late.send({ type: "rematch", match });
  await expectError(late, "match_started", { match: rematch.id });
});
