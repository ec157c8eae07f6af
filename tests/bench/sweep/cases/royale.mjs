// A royale has a third as many seats as the hall has players, and house bots in all but the heavy player's.
import { resign } from "../play.mjs";

const seatsIn = ({ size }) => Math.ceil(size.players / 3);

/** Returns the heavy player's seat once the countdown has begun. */
async function begin(hall, time = (work) => work()) {
  const seat = await hall.start(hall.heavy, "snake", "royale", { seats: seatsIn(hall) });
  await time(() => {
    seat.socket.send({ type: "add_bots", match: seat.match, count: seatsIn(hall) - 1 });
    return seat.frame(({ state }) => state.phase === "countdown");
  });
  return seat;
}

const during = (work) => async (hall, time) => {
  const seat = await begin(hall);
  await time(() => work(seat, hall));
  await resign(seat);
};

const afterwards = (path) => async (hall, time) => {
  const seat = await begin(hall);
  await resign(seat);
  await time(() => hall.heavy.get(`/matches/${seat.match}/${path}`));
};

export default {
  "message add_bots, filling a royale": async (hall, time) => resign(await begin(hall, time)),
  "message watch, a seat of a royale": during(async ({ match }, hall) =>
    (await hall.connect(hall.usual)).enter({ type: "watch", match, seat: 1 }),
  ),
  "message input, in a royale": during((seat) => seat.act({ kind: "turn", to: "up" })),
  async "message resign, until a royale's result"(hall, time) {
    const seat = await begin(hall);
    await time(() => resign(seat));
  },
  "GET /matches/{id}/frames, a royale": afterwards("frames"),
  "GET /matches/{id}/replay, a royale": afterwards("replay"),
};
