import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { helps, section } from "../support/help";
import { repository, tickhall } from "../support/program";

const examplesOf = (help) => section(help, "Examples").match(/tickhall .*/g) ?? [];
const flagsOf = (help) => section(help, "Options").match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
const read = (file) => readFileSync(join(repository, file), "utf8");

test("the program and every subcommand have examples of their own", async () => {
  const all = await helps();
  expect(all.map(({ call }) => call)).toEqual(expect.arrayContaining(["tickhall serve", "tickhall player ban"]));
  for (const { call, help } of all) {
    expect(examplesOf(help), call).not.toEqual([]);
    for (const example of examplesOf(help)) expect(example.slice(0, call.length)).toBe(call);
  }
});

test("the summary of the commands for players names what they do", async () => {
  const { stdout } = await tickhall(["player", "--help"]);
  expect(stdout.split("\n")[0]).toMatch(/promote, demote, rename, ban or unban/i);
});

test("no example is a wrong call", async ({ folder }) => {
  writeFileSync(join(folder, "levels.sok"), "#####\n#@$.#\n#####\n");
  // A file in the data folder's place stops `serve` once it has read its flags.
  for (const name of ["data", "class"]) writeFileSync(join(folder, name), "");
  for (const example of (await helps()).filter(({ leaf }) => leaf).flatMap(({ help }) => examplesOf(help))) {
    const words = example.replaceAll("'", "").split(" ").slice(1);
    if (words[0] === "serve") words.push("--host", "127.0.0.1", "--port", "0");
    const { status, stderr } = await tickhall(words, { cwd: folder });
    expect([0, 1], `${example}: ${stderr}`).toContain(status);
  }
});

test("the manual has every subcommand and flag, and each flag of serve has its variable", async () => {
  const operating = read("docs/operating.md");
  const manual = operating + read("docs/games/sokoban.md") + read("docs/games/manufactoria.md");
  for (const { call, help } of (await helps()).filter(({ leaf }) => leaf)) {
    expect(manual).toContain(call);
    for (const flag of flagsOf(help)) expect(manual, call).toContain(flag);
  }
  const { stdout: help } = await tickhall(["serve", "--help"]);
  expect(flagsOf(help)).toContain("--port");
  for (const flag of flagsOf(help)) {
    expect(operating).toMatch(new RegExp(`^\\| [^|]*\`${flag}[\` ]`, "m"));
    expect(help).toContain(`TICKHALL_${flag.slice(2).toUpperCase().replaceAll("-", "_")})`);
  }
});

test("a missing or mistyped subcommand is answered with those that there are", async () => {
  for (const [words, cause, offered] of [
    [[], "Give a subcommand.", "serve"],
    [["dance"], 'There is no subcommand "dance".', "serve"],
    [["player"], "Give a subcommand.", "unban"],
    [["sokoban", "slove"], 'There is no subcommand "slove".', "solve"],
  ]) {
    const { status, stderr } = await tickhall(words);
    expect(status).toBe(2);
    expect(stderr.split("\n")[0]).toBe(cause);
    expect(section(stderr, "Subcommands")).toContain(`  ${offered} `);
  }
});
