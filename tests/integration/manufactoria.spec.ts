import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { check } from "../support/protocol";
import { expectRefusal } from "../support/refusals";

const straight = "c12:6f3;c12:7f3;c12:8f3;";
const noRed = "?lvl=4&code=c11:6f2;p12:6f3;c12:7f3;c12:8f3;";
const custom = "?ctm=Zo%C3%AB_%3Cb%3E;Add_a_blue.;:b|r:rb;5;1;0;";

const load = (code) => ({ kind: "load", code });
const submit = { kind: "submit" };

/** Sends an action, and waits for the first state from then on that passes `wanted`. */
async function until(match, action, wanted) {
  const n = match.send(action);
  return (await match.frame((frame) => frame.acks[0] >= n && wanted(frame.state))).state;
}

const runToEnd = (match, source) => until(match, { kind: "run", source }, (state) => state.run?.phase === "done");

function judge(match, code) {
  match.send(load(code));
  return until(match, submit, (state) => state.verdict);
}

function verify(folder, replay) {
  writeFileSync(join(folder, "replay.json"), JSON.stringify(replay));
  return tickhall(["verify", join(folder, "replay.json")]);
}

async function checkCode(...args) {
  const { status, stdout } = await tickhall(["manufactoria", "check", ...args, "--json"]);
  const answer = JSON.parse(stdout);
  for (const report of answer.reports ?? [answer]) check("games/manufactoria", "Report", report);
  return { status, ...answer };
}

test("a wrong machine is watched, mended, stored, ranked and verified", async ({ server, folder }) => {
  const player = await server.account("Tester");
  const match = await player.start("manufactoria", "no-red");
  const { verdict } = await judge(match, straight);
  expect(verdict).toMatchObject({ verdict: "wrong", counterexample: { tape: "r", expected: { accept: false } } });
  match.send({ kind: "speed", speed: "fast" });
  expect((await runToEnd(match, "counterexample")).run.trial).toEqual(verdict.counterexample.trial);

  match.send(load(noRed));
  match.send({ kind: "speed", speed: "instant" });
  expect((await runToEnd(match, "examples")).trials.map(({ passed }) => passed)).toEqual([true, true, true, true]);
  match.send(submit);
  const measures = { parts: 4, time: 32764 };
  expect(await match.result()).toMatchObject({ ranked: true, seats: [{ measures }] });

  await server.restart();
  const { solutions } = await player.read("/me/solutions?level=no-red");
  expect(solutions).toMatchObject([{ code: noRed, match: match.id, ...measures }]);
  for (const by of ["parts", "time"]) {
    expect((await player.read(`/leaderboards/manufactoria/no-red?by=${by}`)).entries).toMatchObject([{ measures }]);
  }

  const replay = await player.read(`/matches/${match.id}/replay`);
  expect(await verify(folder, replay)).toMatchObject({ status: 0, stderr: "" });
  replay.log.at(-1).event.time = replay.seats[0].measures.time = 100;
  expect(await verify(folder, replay)).toMatchObject({ status: 1, stderr: expect.stringContaining("judge") });
});

test("a refused code names its place and cause, and the machine outlasts it and a restart", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("manufactoria", "no-red");
  const { state } = await match.act(load(`${straight}c1:1f0`));
  expect(state.machine).toMatchObject({ count: 3, warnings: [{ cause: "off_board", x: 1, y: 1 }] });

  for (const [code, fault] of [
    ["c12:6f3;\nc12:7f9;", { cause: "bad_facing", line: 2, column: 7, index: 2 }],
    ["g12:6f3", { cause: "forbidden_part", letter: "g", cell: { x: 12, y: 6 } }],
    [`?lvl=1&code=${straight}`, { cause: "other_level", level: "accept-all" }],
    [custom, { cause: "other_level", custom: { name: "Zoë <b>", link: custom } }],
  ]) {
    expect((await match.act(load(code))).state).toEqual(state);
    const error = await match.socket.next("error");
    check("games/manufactoria", "Fault", error.details);
    expect(error).toMatchObject({ code: "bad_action", n: match.n, details: fault });
  }
  await server.restart();
  expect((await guest.join(match.id)).latest.state).toEqual(state);
});

test("an endless machine is told how, and resigning ranks nothing", async ({ server }) => {
  const match = await (await server.guest()).start("manufactoria", "first-to-end");
  for (const [code, ending] of [
    ["c12:6f3;c12:7f1", "looped"],
    ["b12:6f3;c12:7f1", "out_of_tape"],
  ]) {
    const { verdict } = await judge(match, code);
    expect(verdict).toMatchObject({ verdict: "endless", counterexample: { trial: { ending, passed: false } } });
  }
  const result = await match.resign();
  expect([result.ranked, result.seats[0].measures]).toEqual([false, {}]);
});

test("a custom level is played from its link, with a writing lane", async ({ server, folder }) => {
  const guest = await server.guest();
  const added = await guest.post("/levels?game=manufactoria", `https://example.org/${custom}`);
  expect(added.body.variants).toMatchObject([{ title: "Zoë <b>" }]);
  const match = await guest.start("manufactoria", added.body.variants[0].id);
  const { machine, verdict } = await judge(match, "i12:6f5vb;c12:7f3;c12:8f3");
  expect(verdict).toEqual({ verdict: "correct", parts: 4, time: 8 });
  expect(machine.only_here).toBe(true);
  await match.result();
  expect(await verify(folder, await guest.read(`/matches/${match.id}/replay`))).toMatchObject({ status: 0 });
  expect(await checkCode(machine.code)).toMatchObject({ status: 0, custom: { link: custom }, time: 8 });

  const bad = guest.post("/levels?game=manufactoria", "?ctm=a;b;b:*;6;0;0;");
  expect(await expectRefusal(bad, 400, "bad_file")).toContain("column 14: The size");
});

test("a file of codes gets the same reports from the server and the command", async ({ server, folder }) => {
  const file = `No red\n${noRed}\n\nAll\n?lvl=1&code=c12:6f3;\n?lvl=1&code=c12;\n\n${straight}\n`;
  writeFileSync(join(folder, "codes.txt"), file);
  const { status, reports } = await checkCode(join(folder, "codes.txt"), "--level", "accept-all");
  expect(status).toBe(1);
  expect(reports).toMatchObject([
    { line: 2, level: "no-red", verdict: "correct", code: noRed },
    { line: 5, verdict: "wrong", counterexample: { tape: "" } },
    { line: 6, verdict: "invalid", fault: { cause: "bad_position", line: 6 } },
    { line: 8, level: "accept-all", verdict: "correct", parts: 3, time: 32764 },
  ]);
  const guest = await server.guest();
  expect((await guest.post("/checks?game=manufactoria&level=accept-all", file)).body).toEqual({ reports });
  await expectRefusal(guest.post("/checks?game=manufactoria", "Nothing here"), 400, "bad_file");
});

test("the command tells a negative answer from a wrong call", async () => {
  expect(await checkCode(straight, "--level", "1")).toMatchObject({ status: 0, verdict: "correct" });
  expect(await checkCode(straight)).toMatchObject({ status: 1, verdict: "invalid", fault: { cause: "no_level" } });
  expect(await tickhall(["manufactoria", "check", straight, "--level", "no-red"])).toMatchObject({
    status: 1,
    stdout: "wrong on no-red. On r the robot should be rejected, but it reached the exit.\n",
  });
  expect(await tickhall(["manufactoria", "check", straight, "--level", "none"])).toMatchObject({ status: 2 });
  expect(await tickhall(["manufactoria", "check"])).toMatchObject({ status: 2 });
});
