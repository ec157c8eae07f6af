import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { rarelyWrong } from "../support/machines";
import { tickhall } from "../support/program";

const straight = "?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;";
const timesEight = "?lvl=12&code=r12:4f3;r12:5f3;r12:6f3;c12:7f3;c12:8f3;c12:9f3;c12:10f3;";

async function submit(match, code: string) {
  match.send({ kind: "load", code });
  const n = match.send({ kind: "submit" });
  return (await match.frame(({ acks, state }) => acks[0] >= n && state.verdict)).state.verdict;
}

async function verify(folder: string, replay) {
  writeFileSync(join(folder, "replay.json"), JSON.stringify(replay));
  return (await tickhall(["verify", join(folder, "replay.json")])).status;
}

for (const { title, tape, code, level } of rarelyWrong) {
  test(`a machine that is wrong on one tape of 15 symbols is refused (${title})`, async ({ server }) => {
    const wrong = { verdict: "wrong", counterexample: { tape } };
    const player = await server.account("Tester");
    expect(await submit(await player.start("manufactoria", level), code)).toMatchObject(wrong);
    expect((await player.post("/checks?game=manufactoria", code)).body.reports).toMatchObject([wrong]);
    const { status, stdout } = await tickhall(["manufactoria", "check", code, "--json"]);
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, ...wrong });
  });
}

test("a proof is reported and verified, and cannot be claimed for a machine that writes", async ({
  server,
  folder,
}) => {
  const player = await server.account("Tester");
  const { reports } = (await player.post("/checks?game=manufactoria", `${straight}\n${timesEight}`)).body;
  expect(reports.map(({ verdict, proven }) => [verdict, proven])).toEqual([
    ["correct", true],
    ["correct", undefined],
  ]);
  expect((await tickhall(["manufactoria", "check", straight])).stdout).toBe(
    "correct on accept-all. Parts 3, time 32764, proven for every tape.\n",
  );

  for (const { level, code, proven, time } of reports) {
    const match = await player.start("manufactoria", level);
    const verdict = await submit(match, code);
    expect([verdict.proven, verdict.time]).toEqual([proven, time]);
    expect(await match.result()).toMatchObject({ ranked: true });
    const replay = await player.read(`/matches/${match.id}/replay`);
    expect([replay.rules, await verify(folder, replay)]).toEqual([2, 0]);
    replay.log.at(-1).event.proven = proven ? undefined : true;
    expect(await verify(folder, replay)).toBe(1);
  }
});

test("a match of rules 1 goes on, but puts no wrong machine on a leaderboard", async ({ server, folder }) => {
  const player = await server.account("Tester");
  const machines = [
    { ...rarelyWrong[1], unranked: "refuted", listed: 0 },
    { level: "accept-all", code: straight, unranked: undefined, listed: 1 },
  ];
  const ids = [];
  for (const { level, code } of machines) {
    const match = await player.start("manufactoria", level);
    await match.act({ kind: "load", code });
    ids.push(match.id);
  }
  await server.stop();
  sql(server, "UPDATE matches SET rules = 1");
  await server.start();

  for (const [index, { level, code, unranked, listed }] of machines.entries()) {
    const match = await player.join(ids[index]);
    expect(await submit(match, code)).toMatchObject({ verdict: "correct" });
    expect((await match.result()).unranked).toBe(unranked);
    expect((await player.read(`/leaderboards/manufactoria/${level}`)).entries).toHaveLength(listed);
    const replay = await player.read(`/matches/${match.id}/replay`);
    expect([replay.rules, await verify(folder, replay)]).toEqual([1, 0]);
  }
});
