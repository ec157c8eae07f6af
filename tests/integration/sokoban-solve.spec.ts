import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";

const easy = "######\n#@$ .#\n######";
const cornered = "#####\n#@.$#\n#####";
const playerless = "####\n#$.#\n####";
const offAGoal = "#######\n#@  ###\n# $ *.#\n#######";
/** Thousands of boxes, each far from a goal. */
const huge = [
  "#".repeat(202),
  `#@${" ".repeat(199)}#`,
  ...Array(50).fill(`#${" $".repeat(50)}${" .".repeat(50)}#\n#${" ".repeat(200)}#`),
  "#".repeat(202),
].join("\n");

function solve(folder, boards, ...flags) {
  const file = join(folder, "levels.sok");
  writeFileSync(file, boards.join("\n\n"));
  return tickhall(["sokoban", "solve", file, ...flags]);
}

test("each level is solved, proved lost or given up, under its own position", async ({ folder }) => {
  const end = await solve(folder, [easy, playerless, cornered, huge], "--memory", "1", "--json");
  expect(end).toMatchObject({ status: 1, stderr: "" });
  expect(JSON.parse(end.stdout)).toMatchObject({
    solved: 1,
    levels: [
      { position: 1, verdict: "solved", lurd: "RR", moves: 2, pushes: 2 },
      { position: 3, verdict: "lost" },
      { position: 4, verdict: "gave_up", limit: "memory" },
    ],
    skipped: [{ position: 2 }],
  });
});

test("the text names the limit, and shows no progress off a terminal", async ({ folder }) => {
  expect(await solve(folder, [easy, huge], "--seconds", "0.25", "--memory", "8000")).toEqual({
    status: 1,
    stdout: "Level 1 (1): moves 2, pushes 2: RR\nLevel 2 (2): gave up at --seconds 0.25.\n1 of 2 solved.\n",
    stderr: "",
  });
});

test("the rule decides, and one level can be chosen", async ({ folder }) => {
  const classic = await solve(folder, [cornered, offAGoal], "--level", "2");
  expect(classic).toMatchObject({ status: 0, stdout: expect.stringContaining("moves 11, pushes 3") });
  const locking = await solve(folder, [cornered, offAGoal], "--level", "2", "--rule", "locking");
  expect(locking).toMatchObject({ status: 1, stdout: expect.stringContaining("proved to have no solution") });
});

test("a wrong call names the flag", async ({ folder }) => {
  for (const flags of ["--seconds=0", "--seconds=nan", "--seconds=1s", "--level=2", "--memory=0"]) {
    const flag = flags.split("=")[0];
    expect(await solve(folder, [easy], flags)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(flag),
    });
  }
});
