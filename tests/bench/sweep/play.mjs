// How the sweep's players play. `below(n)` draws a whole number less than n.
import { machineFor } from "../levels.mjs";

/** Draws the same numbers for the same seed. */
export function numbersFrom(seed) {
  let state = seed + 1;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

export const pick = (below, items) => items[below(items.length)];

/** The first few are picked far more often than the rest. */
const pickPopular = (below, items) => items[Math.floor(items.length ** ((below(1000) / 1000) ** 2)) - 1];

export const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Like `Promise.all` over `items.map(work)`, with at most so many under way. */
export async function inParallel(items, most, work) {
  const answers = [];
  const waiting = items.entries();
  await Promise.all(
    repeat(most, async () => {
      for (const [index, item] of waiting) answers[index] = await work(item, index);
    }),
  );
  return answers;
}

export const move = (to) => ({ kind: "move", to });
export const slide = (count) => move(["left", "down", "right", "up"][count % 4]);
const disc = ([from, to]) => ({ kind: "move", from: Number(from), to: Number(to) });

export const machineLevels = ["starts-with-blue", "accept-all", "no-red", "one-colour", "even-blues", "alternating"];

/** A file of correct machines. */
export const machines = (count) =>
  repeat(count, (index) => machineFor(machineLevels[index % machineLevels.length])).join("\n");

const codes = Object.fromEntries(machineLevels.map((level) => [level, machineFor(level)]));

/** Solves one of `distinctLevels`, after a stroll. */
export function sokobanPlay(below, variant) {
  const stroll = () => {
    const steps = below(3);
    return ["up", ...repeat(steps, () => "right"), ...repeat(steps, () => "left"), "down"];
  };
  return { game: "sokoban", variant, actions: [...repeat(below(4), stroll).flat(), "right"].map(move) };
}

const slides = (below) => repeat(4 + below(16), () => slide(below(4)));

export const dailyPlay = (below) => ({ game: "2048", daily: true, actions: slides(below), resigns: true });

/** A solo match of any game. `levels` are the installed ones. */
export function anyPlay(below, levels) {
  const plays = [
    () => ({
      game: "2048",
      variant: pickPopular(below, ["classic", "5x5", "6x6"]),
      actions: slides(below),
      resigns: true,
    }),
    () => ({ game: "snake", variant: "classic", actions: [{ kind: "turn", to: "up" }], resigns: true }),
    () => {
      const detours = repeat(below(6), () => ["01", "10"]).flat();
      return { game: "hanoi", variant: "discs-2", actions: [...detours, "01", "02", "12"].map(disc) };
    },
    () => sokobanPlay(below, pickPopular(below, levels)),
    () => {
      const variant = pickPopular(below, machineLevels);
      return { game: "manufactoria", variant, actions: [{ kind: "load", code: codes[variant] }, { kind: "submit" }] };
    },
  ];
  return pick(below, plays)();
}

export function resign({ socket, match }) {
  socket.send({ type: "resign", match });
  return socket.next("result", (result) => result.match === match);
}

/** Returns the match's id once its result has come. */
export async function playSolo(socket, { actions, resigns, ...start }) {
  const seat = await socket.enter({ type: "start", replaces: "", ...start });
  for (const action of actions.slice(0, -1)) seat.send(action);
  await seat.act(actions.at(-1));
  await (resigns ? resign(seat) : socket.next("result"));
  return seat.match;
}

/** Seats all the sockets in a new 2048 race, and returns the seats once it runs. */
export async function runningRace([host, ...guests]) {
  const seats = [await host.enter({ type: "start", game: "2048", variant: "classic", seats: guests.length + 1 })];
  for (const guest of guests) seats.push(await guest.enter({ type: "join", match: seats[0].match }));
  for (const seat of seats) await seat.frame(({ state }) => state.phase === "running");
  return seats;
}

export async function playRace(below, players) {
  const sockets = await Promise.all(players.map((player) => player.connect()));
  const seats = await runningRace(sockets);
  for (const seat of seats) for (const action of slides(below)) seat.send(action);
  await Promise.all(seats.map((seat) => seat.act(slide(0))));
  await Promise.all(seats.map(resign));
  for (const { ws } of sockets) ws.close();
  return seats[0].match;
}

/** Leaves a 2048 match of so many moves unfinished. It changes sockets often, since each may send only so fast. */
export async function playLong(player, moves) {
  let seat = await player.start("2048", "8x8", { replaces: "" });
  for (let made = 1; made <= moves; made++) {
    if (made % 40 !== 0 && made < moves) {
      seat.send(slide(made));
      continue;
    }
    await seat.act(slide(made));
    const { socket, match } = seat;
    seat = await (await player.connect()).enter({ type: "join", match });
    socket.ws.close();
  }
  return seat;
}
