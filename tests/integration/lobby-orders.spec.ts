import { expect, test } from "../support/fixtures";
import { askQuick, askRematch, finishedRace } from "../support/gathering";
import { inPhase } from "../support/play";
import { expectError } from "../support/refusals";
import { beginMatch, openLobby } from "../support/together";

test.use({ flags: "--threads 3" });

/** Resolves once the match has handled all that the socket sent it before. */
async function untilHandled({ socket, id }) {
  socket.send({ type: "moves", match: id });
  await socket.next("moves");
}

test("a host keeps the lobby through a short absence, and through a restart", async ({ server }) => {
  const [anna, ben, cat] = [await server.guest(), await server.guest(), await server.guest()];
  const { id, socket } = await openLobby(anna, "snake", "arena", 4);
  await cat.join(id);
  async function expectStillHost(guest) {
    expect((await guest.socket.next("lobby", ({ away }) => away.includes(0))).host).toBe(0);
    for (const type of ["begin", "add_bots"]) {
      guest.socket.send({ type, match: id });
      await expectError(guest.socket, "not_host");
    }
  }
  const guest = await ben.join(id);
  await socket.close();
  await expectStillHost(guest);
  await server.restart();
  await expectStillHost(await ben.join(id));

  const elsewhere = await anna.connect();
  elsewhere.send({ type: "begin", match: id });
  await expectError(elsewhere, "not_seated");
  const back = await elsewhere.join(id);
  elsewhere.send({ type: "begin", match: id });
  await back.frame(inPhase("countdown"));
});

for (const type of ["begin", "add_bots"]) {
  test(`"${type}" does no harm when it is repeated, or crosses with the last player`, async ({ server }) => {
    const [anna, ben] = [await server.guest(), await server.guest()];
    const repeater = await openLobby(anna, "snake", "arena", 3);
    await ben.join(repeater.id);
    repeater.socket.send({ type, match: repeater.id });
    const [overtaken] = await beginMatch([anna, ben], "snake", "arena");

    for (const host of [repeater, overtaken]) {
      host.socket.send({ type, match: host.id });
      await untilHandled(host);
      expect(host.socket.all("error")).toEqual([]);
      expect(host.latest.state.phase).not.toBe("waiting");
    }
  });
}

test("leaving a lobby frees the seat, but gives up no match that has begun meanwhile", async ({ server }) => {
  const [anna, ben] = [await server.guest(), await server.guest()];
  const host = await openLobby(anna, "2048", "classic", 3);
  const leave = { type: "leave", match: host.id, lobby: true };
  const early = await ben.join(host.id);
  await host.socket.next("lobby", ({ players }) => players.length === 2);
  for (const message of [leave, leave]) early.socket.send(message);
  await untilHandled(early);
  await untilHandled(host);
  expect(host.socket.all("lobby").at(-1).players).toEqual([anna.player]);

  const late = await ben.join(host.id);
  host.socket.send({ type: "begin", match: host.id });
  await late.frame(inPhase("countdown"));
  late.socket.send(leave);
  const { state } = await host.frame(
    (frame) => frame.state.phase !== "waiting" && frame.state.seats[1].status !== "playing",
  );
  expect(state.seats[1].status).toBe("away");
});

test("a repeated quick, rematch or resign changes nothing", async ({ server }) => {
  const [anna, ben] = [await server.guest(), await server.guest()];
  const quick = await askQuick(anna);
  expect((await quick.socket.enter({ type: "quick", game: "hanoi" })).joined).toMatchObject({
    match: quick.id,
    players: [anna.player],
  });

  const match = await finishedRace([anna, ben]);
  const rematch = await askRematch(anna, match);
  const last = await askRematch(ben, match);
  await last.frame(inPhase("countdown"));
  expect((await last.socket.enter({ type: "rematch", match })).joined).toMatchObject({ match: rematch.id, seat: 1 });

  for (let presses = 0; presses < 2; presses++) last.socket.send({ type: "resign", match: last.id });
  await untilHandled(last);
  expect(last.socket.all("error")).toEqual([]);
  expect((await rematch.resign()).seats).toHaveLength(2);
});
