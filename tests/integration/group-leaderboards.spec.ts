import { startScoredSnake } from "../browser/support/runs";
import { classic, rows } from "../support/accounts";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { joinGroup, makeCards, makeGroup, makePupils } from "../support/groups";
import { finish2048, liveMatches, moveOnce, untilStored } from "../support/play";
import { accountsNamed, raceInOrder } from "../support/ratings";
import { expectRefusal } from "../support/refusals";
import { solve } from "../support/sokoban";
import { makeTournament, standingsOf } from "../support/tournaments";
import { ban, subscribe } from "../support/watching";
import { type Receiver, useReceiver } from "../support/webhook";

const level = "/leaderboards/sokoban/locking.1";
const namesOn = async (client, path) => (await client.read(path)).entries.map(({ player }) => player.name);

test("a group has its own ranks on every list, for its members alone", async ({ server }) => {
  const [anna, outsider] = await accountsNamed(server, "Anna", "Outsider");
  const group = await makeGroup(anna);
  const [ben, cara] = await makePupils(server, anna, group, "Ben", "Cara");
  const guest = await server.anonymous().enter("/guests", { name: "Dora" });
  await joinGroup(guest, group);
  const [robo, foreign] = [await ben.bot("Robo"), await outsider.bot("Foreign")];
  for (const each of [outsider, robo, foreign]) await solve(each, "locking.1", "rrRR");
  for (const each of [ben, guest]) await solve(each, "locking.1", "rlrrRR");
  await solve(cara, "locking.1", "rlrlrrRR");
  await solve(anna, "locking.1", "rlrlrlrrRR");
  for (const each of [outsider, cara]) await finish2048(each, undefined, "daily");
  await raceInOrder([outsider, ben]);

  const narrowed = `?group=${group.id}`;
  const read = (path, query = "") => cara.read(path + narrowed + query);
  const whole = await read(level);
  expect(rows(whole)).toEqual(["1 Ben", "1 Dora", "3 Cara", "4 Anna"]);
  expect(whole.me).toEqual(whole.entries[2]);
  const { next } = await read(level, "&limit=1");
  expect(rows(await read(level, `&limit=2&cursor=${next}`))).toEqual(["1 Dora", "3 Cara"]);
  expect(rows(await read(level, "&around=me&limit=3"))).toEqual(["1 Dora", "3 Cara", "4 Anna"]);
  expect(rows(await read(level, "&period=week&by=pushes"))).toEqual(rows(whole));
  expect(rows(await read(level, "&players=bots"))).toEqual(["1 Robo"]);
  expect(rows(await read("/leaderboards/2048/daily"))).toEqual(["1 Cara"]);
  expect(rows(await read("/ratings/2048"))).toEqual(["1 Ben"]);
  await expect.poll(async () => rows(await read("/standings/sokoban"))).toEqual(rows(whole));
  expect((await read(`${level}/histogram`)).bins.map(({ count }) => count)).toEqual([2, 0, 1, 0, 1]);
  expect((await read(`${level}/ladder`)).rungs.map(({ ahead }) => ahead)).toEqual([4, 3, 2]);

  for (const list of [level, `${level}/histogram`, `${level}/ladder`, "/ratings/2048", "/standings/sokoban"]) {
    await expectRefusal(outsider.get(list + narrowed), 404, "unknown_group");
    await expectRefusal(server.anonymous().get(list + narrowed), 401, "login_required");
  }
  const topic = await subscribe(outsider, level + narrowed);
  expect(await topic(() => true)).toMatchObject({ error: { code: "login_required" } });

  await ban(server, "Ben");
  await anna.request("DELETE", `${group.path}/members/${guest.player.id}`);
  expect(rows(await read(level))).toEqual(["1 Cara", "2 Anna"]);
  expect(rows(await read(level, "&players=bots"))).toEqual([]);
});

test("an account that an owner made is unlisted outside its groups, until an owner says otherwise", async ({
  server,
}) => {
  const [anna, outsider] = await accountsNamed(server, "Anna", "Outsider");
  const stranger = server.anonymous();
  const group = await makeGroup(anna);
  const [pupil] = await makePupils(server, anna, group, "Pupil");
  const robo = await pupil.bot("Robo");
  const { id } = pupil.player;
  await finish2048(outsider);
  const { match } = await finish2048(pupil, 4);
  await finish2048(robo, 4);
  await (await startScoredSnake(pupil)).resign();
  await solve(pupil, "locking.1", "rrRR");
  await raceInOrder([pupil, outsider]);
  const running = await pupil.start("2048");
  await moveOnce(running);
  await untilStored(pupil, running);

  const lists = [classic, `${classic}/ladder`, level, "/ratings/2048", "/standings/sokoban", "/highlights", "/matches"];
  const links = [`/players/${id}`, `/players/${id}/live`, `/replay/${match}`, `/watch/${running.id}`];
  const profiles = [`/players/${id}`, `/players/${id}/live`, `/players/${robo.player.id}`];
  async function placesThatShow() {
    const texts = new Map<string, string>();
    for (const path of [...lists, `${classic}?players=bots`, ...profiles])
      texts.set(path, (await outsider.get(path)).text);
    for (const link of links) texts.set(`link ${link}`, (await send(server.url, "GET", link)).text);
    return [...texts].filter(([, text]) => /Pupil|Robo\b/.test(text)).map(([place]) => place);
  }
  expect(await placesThatShow()).toEqual([]);
  expect((await stranger.read(`${level}/histogram`)).bins).toEqual([]);
  expect((await stranger.read(classic)).entries).toMatchObject([{ rank: 1, player: outsider.player }]);
  const around = await pupil.read(`${classic}?around=me`);
  expect(rows(around)).toEqual(["1 Pupil", "1 Outsider"]);
  expect(around.me.unlisted).toBe(true);
  for (const insider of [anna, pupil]) for (const path of profiles) await insider.read(path);
  expect((await anna.read(`/players/${id}/live`)).match.id).toBe(running.id);
  expect((await pupil.read("/me/export")).groups).toMatchObject([{ made_as: "Pupil" }]);

  await server.restart();
  await moveOnce(await pupil.join(running.id));
  expect(await liveMatches(stranger)).toEqual([]);

  const list = (player, listed) => anna.request("PUT", `${group.path}/members/${player}`, { listed });
  await expectRefusal(pupil.request("PUT", "/me/listing", { listed: true }), 403, "in_care");
  await expectRefusal(list(anna.player.id, false), 403, "not_in_care");
  await list(id, true);
  await expect.poll(placesThatShow).toHaveLength(lists.length + 1 + profiles.length + links.length);
  expect(rows(await stranger.read(classic))).toEqual(["1 Pupil", "2 Outsider"]);
  await list(id, false);
  await expect.poll(placesThatShow).toEqual([]);

  await anna.request("DELETE", `${group.path}/members/${id}`);
  await expectRefusal(anna.get(`/players/${id}`), 404, "unknown_player");
  expect((await pupil.request("PUT", "/me/listing", { listed: true })).status).toBe(204);
  expect(await namesOn(stranger, classic)).toEqual(["Pupil", "Outsider"]);
  const [open] = await makeCards(anna, group, ["In the open"], { listed: true });
  await stranger.read(`/players/${open.player.id}`);
});

const announcing = test.extend<{ receiver: Receiver }>({
  receiver: useReceiver,
  flags: ({ receiver }, use) => use(`--webhook ${receiver.url}`),
});

announcing(
  "an unlisted account ranks in its group's tournament, of which no post tells",
  async ({ server, receiver }) => {
    const anna = await server.account("Anna");
    const group = await makeGroup(anna);
    const [pupil] = await makePupils(server, anna, group, "Pupil");
    const tournament = await makeTournament(anna, { group: group.id }, [pupil]);
    await finish2048(pupil, 4);
    expect(await standingsOf(anna, tournament)).toEqual(["1 Pupil"]);
    await finish2048(anna, 4);
    await receiver.untilPosts(1);
    expect(receiver.lines).toEqual([expect.stringMatching(/^Anna has set a record/)]);

    const running = await pupil.start("2048");
    await moveOnce(running);
    expect((await anna.request("DELETE", group.path)).status).toBe(204);
    expect((await anna.get(tournament.path)).status).toBe(404);
    expect((await running.resign()).ranked).toBe(true);
  },
);
