import { makeAdmin } from "../support/admins";
import type { Client } from "../support/client";
import { expect, test } from "../support/fixtures";
import { makeGroup, makePupils } from "../support/groups";
import { moveOnce, untilStored } from "../support/play";
import { tickhall } from "../support/program";
import type { Server } from "../support/server";
import { addLevel, room } from "../support/sokoban";
import { makeTournament } from "../support/tournaments";

const withheld = "Unlisted player";
const namesIn = (value: unknown) => [...new Set(JSON.stringify(value).match(/Pupil|Robo\b|Unlisted player/g))];

async function makeClass(server: Server) {
  const teacher = await server.account("Teacher");
  const group = await makeGroup(teacher);
  const [pupil, classmate] = await makePupils(server, teacher, group, "Pupil", "Classmate");
  return { teacher, group, pupil, classmate };
}

/** What the result, the replay and the frames of a finished match call its unlisted players. */
async function namesAfter(viewer: Client, match: string) {
  const socket = await viewer.connect();
  socket.send({ type: "watch", match });
  const files = ["replay", "frames"].map((part) => viewer.read(`/matches/${match}/${part}`));
  return [await socket.next("result"), ...(await Promise.all(files))].flatMap(namesIn);
}

test("a match names an unlisted player to their group and to admins, and to nobody else", async ({ server }) => {
  const { teacher, pupil, classmate } = await makeClass(server);
  const rival = await server.account("Rival");
  const [ofOtherClass] = await makePupils(server, rival, await makeGroup(rival), "Other");
  const insiders = [pupil, teacher, classmate, await makeAdmin(server)];
  const viewers = [...insiders, server.anonymous(), await server.guest(), rival, ofOtherClass];
  for (const player of [pupil, await pupil.bot("Robo")]) {
    const match = await player.start("2048");
    const { id } = match;
    const views = await Promise.all(viewers.map((viewer) => viewer.watch(id)));
    await match.resign();
    for (const [index, viewer] of viewers.entries()) {
      const name = insiders.includes(viewer) ? player.player.name : withheld;
      await views[index].result();
      expect([namesIn(views[index].socket.received), await namesAfter(viewer, id)]).toEqual([
        [name],
        [name, name, name],
      ]);
    }
    const replay = await rival.read(`/matches/${id}/replay`);
    expect(replay.seats[0].player).toMatchObject({ name: withheld, unlisted: true });
    expect(await tickhall(["verify", "-"], { input: JSON.stringify(replay) })).toMatchObject({ status: 0 });
  }
});

test("the result of a private level hides the name as well as the level", async ({ server }) => {
  const { teacher, pupil } = await makeClass(server);
  const match = await pupil.start("sokoban", await addLevel(pupil, room));
  await match.resign();
  for (const viewer of [teacher, await server.guest()]) {
    const socket = await viewer.connect();
    socket.send({ type: "join", match: match.id });
    const name = viewer === teacher ? "Pupil" : withheld;
    expect(await socket.next("result")).toMatchObject({ variant: "", seats: [{ player: { name } }] });
  }
});

for (const [variant, seats] of [
  ["arena", 4],
  ["royale", 20],
] as const) {
  test(`the ${variant} names a pupil to its host and players, and not to one who watched before`, async ({
    server,
  }) => {
    const { pupil, classmate } = await makeClass(server);
    const [host, rival, stranger] = [await server.account("Host"), await server.guest(), await server.guest()];
    const hosted = await (await host.connect()).enter({
      type: "start",
      game: "snake",
      variant,
      seats,
      host_plays: false,
    });
    const early = await stranger.watch(hosted.id);
    const players = [await rival.join(hosted.id), await pupil.join(hosted.id)];
    const [late, friend] = [await stranger.watch(hosted.id), await classmate.watch(hosted.id)];
    hosted.socket.send({ type: "begin", match: hosted.id });
    for (const player of players) {
      await player.frame(({ phase }) => phase === "begun");
      player.socket.send({ type: "resign", match: hosted.id });
    }
    for (const view of [hosted, ...players, friend, early, late]) {
      await view.result();
      expect(namesIn(view.socket.received)).toEqual([view === early || view === late ? withheld : "Pupil"]);
    }
    for (const viewer of [host, rival]) expect(await namesAfter(viewer, hosted.id)).toEqual(Array(3).fill("Pupil"));
    expect(await namesAfter(stranger, hosted.id)).toEqual(Array(3).fill(withheld));
  });
}

test("a lobby does not name an unlisted host to strangers", async ({ server }) => {
  const { teacher, pupil } = await makeClass(server);
  const start = { type: "start", game: "snake", variant: "arena", seats: 4, host_plays: false };
  const { id } = await (await pupil.connect()).enter(start);
  for (const viewer of [teacher, server.anonymous()]) {
    const { hosted_by } = await (await viewer.watch(id)).socket.next("lobby");
    expect(hosted_by.name).toBe(viewer === teacher ? "Pupil" : withheld);
  }
});

test("a listed tournament stops showing the run of one who is made unlisted", async ({ server }) => {
  const { teacher, group, pupil } = await makeClass(server);
  const list = (listed: boolean) => teacher.request("PUT", `${group.path}/members/${pupil.player.id}`, { listed });
  await list(true);
  const { path } = await makeTournament(teacher, { listed: true }, [pupil]);
  const run = await pupil.start("2048");
  await moveOnce(run);
  await untilStored(pupil, run);
  const shown = async () => namesIn(await server.anonymous().read(`${path}/standings`));
  await expect.poll(async () => (await teacher.read(`${path}/standings`)).playing?.match).toBe(run.id);
  await list(false);
  await expect.poll(shown).toEqual([]);
});
