import { machineFor } from "../../levels.mjs";
import { move, resign, runningRace, slide } from "../play.mjs";

/** Times a message on a new socket of the heavy player, until `answer`. */
const answered = (answer, messageOf) => async (hall, time, round) => {
  const socket = await hall.connect(hall.heavy);
  const message = messageOf(hall, round);
  const { match } = await time(() => {
    socket.send(message);
    return socket.next(answer);
  });
  if (answer === "lobby") socket.send({ type: "leave", match });
};

/** A message with no answer is timed by the ping behind it. */
function sendAndPing(socket, message) {
  socket.send(message);
  socket.send({ type: "ping", sent: 1 });
  return socket.next("pong");
}

const unanswered = (message) => async (hall, time) => {
  const socket = await hall.connect(hall.heavy);
  await time(() => sendAndPing(socket, message));
};

const action = (game, variant, actionOf) => async (hall, time, round) => {
  const seat = await hall.start(hall.heavy, game, variant);
  await time(() => seat.act(actionOf(round)));
};

/** Times the host's message that begins a lobby of three seats, in which two sit. */
const beginning = (type) => async (hall, time) => {
  const host = await hall.start(hall.heavy, "snake", "arena", { seats: 3 });
  const guest = await (await hall.connect(hall.usual)).enter({ type: "join", match: host.match });
  await time(() => {
    host.socket.send({ type, match: host.match });
    return host.socket.next("lobby", ({ begun }) => begun);
  });
  for (const { socket, match } of [host, guest]) await sendAndPing(socket, { type: "leave", match });
};

const start = (game, variant, fields) => ({ type: "start", game, variant, ...fields });

export default {
  "GET /ws": (hall) => hall.connect(hall.heavy),
  "message ping": answered("pong", () => ({ type: "ping", sent: 1 })),
  "message ready": answered("round", () => ({ type: "ready", tournament: "none" })),
  "message unready": unanswered({ type: "unready" }),
  "message alive": unanswered({ type: "alive" }),
  "message follow": unanswered({ type: "follow", game: "2048", variant: "classic" }),
  "message unfollow": unanswered({ type: "unfollow" }),
  "message subscribe": answered("topic", (_, round) => ({
    type: "subscribe",
    topic: `/standings/sokoban?limit=${50 - round}`,
  })),
  "message unsubscribe": unanswered({ type: "unsubscribe", topic: "/matches" }),
  "message start": answered("frame", () => start("2048", "classic")),
  "message start, an installed level": answered("frame", ({ levels }) => start("sokoban", levels.at(-1))),
  "message start, a lobby": answered("lobby", () => start("2048", "classic", { seats: 4 })),
  async "message start, the daily challenge"(hall, time, round) {
    const socket = await hall.connect(hall.players[round]);
    await time(() => socket.enter({ type: "start", game: "hanoi", daily: true }));
  },
  "message quick": answered("lobby", () => ({ type: "quick", game: "2048" })),
  "message rematch": answered("lobby", ({ races }) => ({ type: "rematch", match: races[0] })),
  "message begin": beginning("begin"),
  "message add_bots": beginning("add_bots"),
  "message watch": answered("frame", ({ live }) => ({ type: "watch", match: live[0] })),
  async "message react"(hall, time) {
    const { socket, match } = await (await hall.connect(hall.heavy)).enter({ type: "watch", match: hall.live[0] });
    await time(() => sendAndPing(socket, { type: "react", match, reaction: "cheer" }));
  },
  "message watch, a finished match": answered("result", ({ longReplay }) => ({ type: "watch", match: longReplay })),
  "message join, the long match from the database": {
    once: true,
    run: answered("frame", ({ longMatch }) => ({ type: "join", match: longMatch })),
  },
  "message moves, the long match": answered("moves", ({ longMatch }) => ({ type: "moves", match: longMatch })),
  "message input, in 2048": action("2048", "classic", slide),
  "message input, in Snake": action("snake", "classic", () => ({ kind: "turn", to: "up" })),
  async "message input, until a hint in Sokoban"(hall, time) {
    const seat = await hall.start(hall.usual, "sokoban", "classic.6");
    await time(() => {
      seat.send({ kind: "hint" });
      return seat.frame(({ state }) => state.puzzle.hint?.length > 0);
    });
  },
  async "message input, until a result in Sokoban"(hall, time) {
    const seat = await hall.start(hall.heavy, "sokoban", hall.levels[0]);
    await time(() => {
      seat.send(move("right"));
      return seat.socket.next("result");
    });
  },
  async "message input, until a result in Manufactoria"(hall, time) {
    const seat = await hall.start(hall.heavy, "manufactoria", "alternating");
    await seat.act({ kind: "load", code: machineFor("alternating") });
    await time(() => {
      seat.send({ kind: "submit" });
      return seat.socket.next("result");
    });
  },
  async "message leave"(hall, time) {
    const { socket, match } = await hall.start(hall.heavy, "2048", "classic");
    await time(() => sendAndPing(socket, { type: "leave", match }));
  },
  "message resign, the long match": {
    once: true,
    async run(hall, time) {
      const seat = await (await hall.connect(hall.heavy)).enter({ type: "join", match: hall.longMatch });
      await time(() => resign(seat));
    },
  },
  async "message resign, a rated race"(hall, time) {
    const players = [hall.heavy, ...hall.players.slice(0, 7)];
    const seats = await runningRace(await Promise.all(players.map((player) => hall.connect(player))));
    for (const [index, seat] of seats.entries())
      for (let made = 0; made < 4 + index; made++) await seat.act(slide(made));
    await time(() => Promise.all(seats.map(resign)));
  },
};
