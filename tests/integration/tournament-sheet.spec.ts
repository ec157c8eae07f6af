import { expect, test } from "../support/fixtures";
import { finish2048, untilStored } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { addLevel, paste, playMoves, room, solve } from "../support/sokoban";
import { enterTournament, makeTournament, places, plan } from "../support/tournaments";

test("an assignment is hidden from all but its owners, who get its sheet, its replays and its file", async ({
  server,
}) => {
  const [teacher, stranger] = [await server.account("Teacher"), await server.account("Stranger")];
  const { group } = (await teacher.post("/groups", { name: "Class 7" })).body;
  const pupils = [];
  for (const name of ["王小明", '=1+1;"@x', "Absent"]) {
    pupils.push(await server.anonymous().enter("/guests", { name }));
    await pupils.at(-1).post(`/groups/${group.id}/members`, { code: group.code });
  }
  const [ming, formula] = pupils;
  const corridor = "#####\n#@$.#\n#####\nTitle: -走廊\n";
  const variants = [await addLevel(teacher, `${room}Title: Room\n`), await addLevel(teacher, corridor)];
  const example = await solve(teacher, variants[0], "rldrRRurD");
  const fields = { game: "sokoban", variants, group: group.id, assignment: true };
  await expectRefusal(teacher.post("/tournaments", plan({ ...fields, listed: true })), 400, "bad_request");
  const homework = await makeTournament(teacher, fields, [ming, formula]);

  const follower = await server.anonymous().connect();
  follower.send({ type: "subscribe", topic: `${homework.path}/standings` });
  expect((await follower.next("topic")).body).toEqual({ hidden: true });
  const solved = await solve(ming, variants[0], "drRRurD");
  await follower.next("topic");
  const failed = await formula.start("sokoban", variants[0]);
  await playMoves(failed, "rr");
  await failed.resign();
  await (await formula.start("sokoban", variants[0])).resign();
  const pasted = await formula.start("sokoban", variants[1]);
  pasted.send(paste("R"));
  await pasted.result();
  const running = await ming.start("sokoban", variants[1]);
  await untilStored(ming, running);

  for (const path of ["", "/sheet", "/results.csv"]) {
    await expectRefusal(stranger.get(homework.path + path), 404, "unknown_tournament");
    if (path) await expectRefusal(ming.get(homework.path + path), 403, "not_host");
  }
  await expectRefusal(stranger.get(`/tournament-codes/${homework.code}`), 403, "members_only");
  await expectRefusal(stranger.post(`${homework.path}/entrants`, homework), 404, "unknown_tournament");
  await expectRefusal(stranger.get(`/tournaments?group=${group.id}`), 404, "unknown_group");
  expect((await pupils[2].read("/tournaments?whose=mine")).tournaments).toMatchObject([{ id: homework.id }]);
  const own = await ming.read(homework.path);
  expect([own.entries, Object.keys(own.tournament.me)]).toEqual([[], ["cells", "state"]]);
  expect(await ming.read(`${homework.path}/standings`)).toEqual({ hidden: true });
  expect(JSON.stringify(follower.received)).not.toContain(ming.player.id);

  const { rows } = await teacher.read(`${homework.path}/sheet`);
  expect(places(rows)).toEqual(["1 王小明", '- =1+1;"@x', "- Absent"]);
  expect(rows.map(({ cells }) => cells)).toMatchObject([
    [
      { state: "solved", match: solved.match, measures: { moves: 7, pushes: 3 } },
      { state: "tried", running: running.id },
    ],
    [
      { state: "tried", tries: 2, match: failed.id },
      { state: "tried", unranked: "pasted" },
    ],
    [{ state: "untouched" }, { state: "untouched" }],
  ]);
  for (const match of [solved.match, failed.id]) await teacher.read(`/matches/${match}/frames`);
  await teacher.watch(running.id);
  expect((await teacher.post(`${homework.path}/entrants`)).body.error.key).toBe("marker_cannot_enter");
  // A pupil's machine would run in the teacher's own match.
  const marking = await teacher.start("sokoban", variants[0]);
  const classmate = await ming.connect();
  classmate.send({ type: "watch", match: marking.id });
  expect((await classmate.next("error")).key).toBe("match_is_sealed");
  await marking.resign();
  expect((await ming.get(`/matches/${marking.id}/frames`)).body.error.key).toBe("match_is_sealed");
  await ming.read(`/matches/${example.match}/frames`);

  const login = { Authorization: `Bearer ${teacher.token}` };
  const file = await fetch(`${server.url}/api/v1${homework.path}/results.csv`, { headers: login });
  expect(
    Buffer.from(await file.arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    `\uFEFFRank,Name,Points,"Room","Room moves","Room pushes","Room tries","'-走廊","'-走廊 moves","'-走廊 pushes","'-走廊 tries"`,
    `1,"王小明",100,solved,7,3,1,tried,,,1`,
    `,"'=1+1;'""@x",0,tried,,,2,tried,,,1`,
    `,"Absent",0,untouched,,,0,untouched,,,0`,
    "",
  ]);
  const words = new URLSearchParams({
    "words[Rank]": "=名次",
    "words[solved]": "已完成",
    [`titles[${variants[0]}]`]: "房间",
  });
  const worded = await fetch(`${server.url}/api/v1${homework.path}/results.csv?${words}`, { headers: login });
  expect(await worded.text()).toMatch(/^"'=名次",Name,Points,"房间","房间 moves",.*\r\n1,"王小明",100,"已完成",7,/);

  expect((await teacher.request("DELETE", `${homework.path}/entrants/${pupils[2].player.id}`)).status).toBe(204);
  expect((await teacher.read(`${homework.path}/sheet`)).rows).toHaveLength(2);

  await teacher.request("PUT", homework.path, { assignment: false });
  expect(places((await ming.read(`${homework.path}/standings`)).entries)[0]).toBe("1 王小明");
  expect(await stranger.read(`${homework.path}/standings`)).toEqual({ hidden: true });
});

test("a group's tournament for bots takes its members' bots and nobody else", async ({ server }) => {
  const [teacher, anna, stranger] = await Promise.all(
    ["Teacher", "Anna", "Stranger"].map((name) => server.account(name)),
  );
  const { group } = (await teacher.post("/groups", { name: "Programmers" })).body;
  await anna.post(`/groups/${group.id}/members`, { code: group.code });
  const cup = await makeTournament(teacher, { group: group.id, bots: true });
  expect((await anna.post(`${cup.path}/entrants`)).body.error.key).toBe("only_bots_can_enter");
  await expectRefusal((await stranger.bot("Outsider")).post(`${cup.path}/entrants`, cup), 404, "unknown_tournament");
  await expectRefusal((await teacher.bot("Helper")).get(`${cup.path}/sheet`), 403, "not_host");
  const bot = await anna.bot("Robo");
  await enterTournament(bot, cup);
  await finish2048(bot);
  expect(places((await teacher.read(`${cup.path}/sheet`)).rows)).toEqual(["1 Robo"]);
});
