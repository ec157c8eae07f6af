import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./program";

const file = readFileSync(join(repository, "tests/unit/games/manufactoria_rarely_wrong.txt"), "utf8");
const levels = { 16: "binary-power-of-four", 21: "n-blue-n-red-n-blue" };

/** Manufactoria machines that pass the judge of rules 1, each with the one tape on which it is wrong. */
export const rarelyWrong = [...file.matchAll(/^# (.*): (\w+)\n(\?lvl=(\d+)&.*)$/gm)].map(
  ([, title, tape, code, number]) => ({ title, tape, code, level: levels[number] as string }),
);
