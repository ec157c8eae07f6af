import { rows } from "../support/accounts";
import { corridor, publish } from "../support/catalogue";
import { expectSoundFile } from "../support/database";
import { logInByCard, makeCards, makeGroup, makePupils } from "../support/groups";
import { finish2048, liveMatches, moveOnce } from "../support/play";
import { tickhall } from "../support/program";
import { expectError } from "../support/refusals";
import { installRelease } from "../support/releases";
import { Server } from "../support/server";
import { solve } from "../support/sokoban";
import { beginMatch, untilRunning } from "../support/together";
import { at, expect, test } from "./support";

test("a pupil is unlisted on every server, and a new card logs them out of each", async ({ a, b }) => {
  const anna = await a.account("Anna");
  const group = await makeGroup(anna);
  const [card] = await makeCards(anna, group, ["Pupil"]);
  const pupil = await logInByCard(b, card);
  const race = await beginMatch([anna, pupil], "2048", "classic");
  await untilRunning(race);
  const listed = await at(b, anna).start("2048");
  await moveOnce(listed);
  for (const server of [a, b]) {
    await expect.poll(() => liveMatches(server.anonymous())).toMatchObject([{ id: listed.id }]);
  }

  const [classmate] = await makePupils(b, anna, group, "Classmate");
  const [insider, outsider] = [await classmate.watch(race[0].id), await b.anonymous().watch(race[0].id)];
  for (const seat of race) seat.socket.send({ type: "resign", match: seat.id });
  for (const [view, name] of [
    [insider, "Pupil"],
    [outsider, "Unlisted player"],
  ] as const) {
    expect([view.joined.players[1].name, (await view.result()).seats[1].player.name]).toEqual([name, name]);
  }

  const socket = await pupil.connect();
  await anna.post(`${group.path}/cards`, { players: [card.player.id] });
  await expectError(socket, "logged_out");
});

test("groups, cards and the catalogue are made in the release's database, and survive a copy", async ({
  cluster,
  folder,
}) => {
  const server = new Server(`${folder}/released`);
  installRelease("0.1.0", server);
  await server.start();
  cluster.servers.push(server);
  const anna = await server.account("Anna");
  const group = await makeGroup(anna);
  const [pupil] = await makePupils(server, anna, group, "Pupil");
  const [card] = await makeCards(anna, group, ["Latecomer"]);
  const variant = await publish(anna, corridor(1), "Crème 箱子");
  await solve(pupil, variant, "R");
  await pupil.request("PUT", `/catalogue/sokoban/${variant}/like`);
  await finish2048(pupil, 4);
  const board = `/leaderboards/sokoban/${variant}`;
  const pages = [group.path, `${board}?group=${group.id}`, board, "/catalogue/sokoban?q=creme&order=popular"];
  const before = await Promise.all(pages.map((page) => anna.read(page)));
  expect([rows(before[1]), rows(before[2])]).toEqual([["1 Anna", "1 Pupil"], ["1 Anna"]]);
  await server.stop();
  expectSoundFile(server);

  const { status, stderr } = await tickhall(["copy", "--data", server.dataFolder, "--database", cluster.database]);
  expect(status, stderr).toBe(0);
  const moved = await cluster.add();
  const owner = at(moved, anna);
  expect(await Promise.all(pages.map((page) => owner.read(page)))).toEqual(before);
  await solve(await logInByCard(moved, card), variant, "R");
  await publish(owner, corridor(2), "Second");
  expect((await owner.read("/catalogue/sokoban")).levels).toMatchObject([{ solvers: 1 }, { solvers: 3, likes: 1 }]);
  await owner.request("PUT", `${group.path}/members/${pupil.player.id}`, { listed: true });
  expect(rows(await owner.read(board))).toEqual(["1 Anna", "1 Pupil"]);
});
