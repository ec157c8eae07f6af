import { expect, test } from "../support/fixtures";
import { expectRefusal } from "../support/refusals";
import { room } from "../support/sokoban";
import { zipOf } from "../support/zip.mjs";

const board = "/editor/sokoban/board";
const opinion = "/editor/sokoban/opinion";

test("a pasted board is read as a file is, though it may be half made, and nothing is stored", async ({ server }) => {
  const guest = await server.guest();
  const read = async (text: string) => (await guest.post(board, text)).body;
  expect(await read("\ufeffHalf\r\n--5#\r\n--#bb-#\r\n--3#\r\n")).toEqual({
    title: "Half",
    rows: ["#####", "#$$ #", "###"],
    boards: 1,
  });
  expect(await read(`5#|#@@.#|5#\n\n${room}`)).toEqual({ title: "", rows: ["#####", "#@@.#", "#####"], boards: 2 });
  const slc =
    '<SokobanLevels><LevelCollection><Level Id="X"><L>###</L><L>#.#</L></Level></LevelCollection></SokobanLevels>';
  expect(await read(slc)).toEqual({ title: "X", rows: ["###", "#.#"], boards: 1 });

  expect(await expectRefusal(guest.post(board, "#####\n#@ x#\n#####"), 400, "bad_file")).toContain("line 2");
  await expectRefusal(guest.post(board, "Only words"), 400, "bad_file");
  const unreadable = zipOf({ "a.slc": "<SokobanLevels>", "b.xsb": room });
  expect(await expectRefusal(guest.post(board, unreadable), 400, "bad_file")).toContain('In "a.slc"');
  await expectRefusal(guest.post(board, "256#|#@#"), 413, "too_large");
  await expectRefusal(server.anonymous().post(board, room), 401, "login_required");
  expect((await guest.read("/games/sokoban/collections")).collections.filter(({ own }) => own)).toEqual([]);
});

test("the solver's opinion follows the rule, has no moves, and is limited for each player", async ({ server }) => {
  const guest = await server.guest();
  const ask = async (text: string, rule = "classic") => (await guest.post(`${opinion}?rule=${rule}`, text)).body;
  const offAndBack = "######\n#    #\n#@*  #\n######";
  expect(await ask(room)).toEqual({ verdict: "solved", pushes: 3 });
  expect(await ask(offAndBack)).toEqual({ verdict: "solved", pushes: 2 });
  expect(await ask(offAndBack, "locking")).toEqual({ verdict: "lost" });
  const mixed = `${offAndBack}\nRule: locking\n\n${room}\nRule: classic`;
  expect((await guest.post(opinion, mixed)).body).toEqual({ verdict: "lost" });
  expect(await ask(`202#|#@199-#|${"#50(-$)50(-.)#|#200-#|".repeat(50)}202#`)).toEqual({ verdict: "gave_up" });
  await expectRefusal(guest.post(opinion, "#####\n#@$ #\n#####"), 400, "bad_file");
  await expectRefusal(guest.post(`${opinion}?rule=other`, room), 400, "bad_request");
  await expectRefusal(server.anonymous().post(opinion, room), 401, "login_required");

  const answers = await Promise.all(Array.from({ length: 20 }, () => guest.post(opinion, room)));
  expect(answers.map(({ status }) => status)).toContain(429);
  expect((await (await server.guest()).post(opinion, room)).status).toBe(200);
});
