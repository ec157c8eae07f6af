import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { password } from "../support/server";
import { makeTournament, standingsOf } from "../support/tournaments";

const game = "manufactoria";
/** Accepts a tape with no blue. The stray part marks it. */
const mark = "c10:9f1";
const definer = `c13:6f0;p12:6f3;c12:7f3;c12:8f3;${mark};`;
const correct = "c12:6f3;c13:7f0;p12:7f3;c12:8f3;";
const hardCoded = "p12:6f3;c13:6f3;c13:7f3;c13:8f0;c12:8f3;c12:7f3;";
const codeOf = (parts: string, name = "Calm", tests = "rr:*|b:x") =>
  `?lvl=32&code=${parts}&ctm=${name};;${tests};5;0;0;`;
const defining = `/levels?game=${game}&define=accept&domain=any`;

async function define(author, code: string): Promise<string> {
  const answer = await author.post(defining, code);
  expect(answer.status, answer.text).toBe(201);
  return answer.body.variants[0].id;
}

async function submit(match, code: string) {
  match.send({ kind: "load", code });
  const n = match.send({ kind: "submit" });
  return (await match.frame(({ acks, state }) => acks[0] >= n && state.verdict)).state.verdict;
}

async function solve(player, variant: string, code: string) {
  const match = await player.start(game, variant);
  expect(await submit(match, code)).toMatchObject({ verdict: "correct", proven: true });
  expect(await match.result()).toMatchObject({ ranked: true });
  return match;
}

test("a machine defines a level, is shown to nobody, and its results verify without it", async ({ server, folder }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const variant = await define(anna, codeOf(definer));
  const authors = await solve(anna, variant, definer);
  expect((await anna.post(`/catalogue/${game}`, { variant, title: "Calm" })).status).toBe(201);
  const cup = await makeTournament(anna, { game, variants: [variant] }, [ben]);

  const first = await ben.start(game, variant);
  const wrong = { verdict: "wrong", counterexample: { tape: "rb", expected: { accept: false } } };
  const verdict = await submit(first, hardCoded);
  expect(verdict).toMatchObject(wrong);
  const info = await ben.read(`/games/${game}/variants/${variant}`);
  const { link } = info.setup.custom;
  expect(info.setup).toMatchObject({ domain: "any", kind: "accept", custom: { defined: true } });
  expect((await ben.post(`/levels?game=${game}`, link)).body.variants[0].id).toBe(variant);
  const checked = await ben.post(`/checks?game=${game}&level=${variant}`, hardCoded);
  expect(checked.body.reports).toMatchObject([wrong]);
  expect((await ben.get(`/matches/${authors.id}/replay`)).body.error.code).toBe("spoiler");

  await server.stop();
  await server.start();
  const match = await ben.join(first.id);
  expect(await submit(match, correct)).toMatchObject({ verdict: "correct", proven: true, parts: 4 });
  expect(await match.result()).toMatchObject({ ranked: true });
  await expect.poll(() => standingsOf(anna, cup)).toEqual(["1 Ben"]);

  const paths = [
    `/matches/${match.id}/replay`,
    `/matches/${match.id}/frames`,
    `/catalogue/${game}`,
    cup.path,
    "/me/export",
  ];
  const answers = await Promise.all(paths.map((path) => ben.read(path)));
  expect(JSON.stringify([answers, info, checked.body, verdict])).not.toContain(mark);
  expect(JSON.stringify(await anna.read("/me/export"))).toContain(mark);

  const verify = async (replay: string) => {
    writeFileSync(join(folder, "replay.json"), replay);
    return tickhall(["verify", join(folder, "replay.json")]);
  };
  const replay = JSON.stringify(answers[0]);
  expect(await verify(replay)).toMatchObject({ status: 0 });
  const forged = await verify(replay.replace(correct, `${hardCoded}c10:5f0;`));
  expect(forged).toMatchObject({ status: 1, stderr: expect.stringContaining("does not do the level's task") });
  const stored = await tickhall(["verify", "--data", server.dataFolder, "--json"]);
  expect(JSON.parse(stored.stdout)).toMatchObject({ verified: true, proven: 2 });

  // Another machine, name and examples give the same task.
  const copy = await define(ben, codeOf(correct, "Copy", "r:*"));
  expect(await ben.read(`/games/${game}/variants/${copy}`)).toMatchObject({ solved: true });
  const twice = await ben.post(`/catalogue/${game}`, { variant: copy, title: "Copy" });
  expect(twice.body.error).toMatchObject({ code: "already_published", details: { variant } });
  expect(await define(ben, codeOf(correct))).toBe(variant);
  expect(sql(server, "SELECT count(DISTINCT secret) FROM levels")).toBe("1");

  // The same examples with another task are another level, and each outlives its author.
  const other = await define(anna, codeOf(hardCoded));
  await solve(anna, other, hardCoded);
  expect((await anna.post(`/catalogue/${game}`, { variant: other, title: "Red first" })).status).toBe(201);
  expect((await anna.post("/me/deletion", { password })).status).toBeLessThan(300);
  expect(await submit(await ben.start(game, other), correct)).toMatchObject({ verdict: "wrong" });
});

test("a machine that cannot define a task is refused, and only a solution carries a level elsewhere", async ({
  server,
}) => {
  const anna = await server.account("Anna");
  const refusal = async (path: string, code: string) => (await anna.post(path, code)).body.error;
  expect(await refusal(defining, codeOf("c12:6f3;c12:7f3;c12:8f3;"))).toMatchObject({
    code: "bad_file",
    message: "This machine disagrees with the examples. On b the robot should be rejected, but it reached the exit.",
  });
  expect(await refusal(defining, codeOf(`${definer}c11:6f3;c11:7f1;`, "Loop", "r:*"))).toMatchObject({
    details: { cause: "never_ends", text: "b" },
  });
  expect(await refusal(`${defining}s`, codeOf(definer))).toMatchObject({ code: "bad_request", key: "not_a_choice" });
  expect((await anna.read(`/games/${game}/collections`)).collections.filter(({ own }) => own)).toEqual([]);

  const variant = await define(anna, codeOf(definer));
  const { setup, collection } = await anna.read(`/games/${game}/variants/${variant}`);
  await anna.request("DELETE", `/games/${game}/collections/${collection}`);
  const codeWith = (parts: string) => `?lvl=32&code=${parts}&${setup.custom.link.slice(1)}`;
  const add = `/levels?game=${game}`;
  for (const code of [setup.custom.link, codeWith(hardCoded)]) {
    expect(await refusal(add, code)).toMatchObject({ key: "level_not_here" });
  }
  const { reports } = (await anna.post(`/checks?game=${game}`, [hardCoded, correct].map(codeWith).join("\n"))).body;
  expect(reports).toMatchObject([{ verdict: "wrong" }, { verdict: "correct", proven: true, only_here: true }]);
  expect((await anna.post(add, codeWith(correct))).body.variants[0].id).toBe(variant);
  await solve(anna, variant, definer);
});

test("two machines that differ on a rare long tape alone define two tasks", async ({ server }) => {
  // Down a staircase of branches, which only a tape that begins with these 14 symbols gets through.
  const stairs = [..."bbrbrrrbbbrbrr"].map((colour, at) => {
    const facing = at % 2 === 0 ? { b: 7, r: 3 }[colour] : { b: 2, r: 6 }[colour];
    return `p${12 + Math.ceil(at / 2)}:${1 + Math.floor(at / 2)}f${facing};`;
  });
  const belt = [0, 1, 2, 3, 4, 5, 6].map(
    (at) => `c19:${8 + at}f${at < 6 ? 3 : 0};${at < 6 ? `c${18 - at}:14f0;` : ""}`,
  );
  const [never, rarely] = ["c5:5f0;", [...stairs, ...belt].join("")];
  const anna = await server.account("Anna");
  const add = async (query: string, code: string) =>
    (await anna.post(`/levels?game=${game}${query}`, `?lvl=32&code=${code}`)).body.variants[0].id;
  const linkOf = async (variant) => (await anna.read(`/games/${game}/variants/${variant}`)).setup.custom.link;
  const levels: string[] = [];
  for (const parts of [never, rarely]) levels.push(await add("&define=transform", `${parts}&ctm=Rare;;b:x;15;3;0;`));

  const [one, other] = await Promise.all(levels.map(linkOf));
  expect(one.split("-of-")[0], "no listed tape tells them apart").toBe(other.split("-of-")[0]);
  const verdicts = async (parts: string) => {
    const answers = await Promise.all(levels.map((level) => anna.post(`/checks?game=${game}&level=${level}`, parts)));
    return answers.map(({ body }) => body.reports[0].verdict);
  };
  expect([await verdicts(never), await verdicts(rarely)]).toEqual([
    ["correct", "wrong"],
    ["wrong", "correct"],
  ]);
  expect(await add("", `c6:6f0;&${one.slice(1)}`), "another solution's code is of the same level").toBe(levels[0]);
});
