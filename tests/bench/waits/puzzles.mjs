import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../server.mjs";
import { median, percentile, timed } from "../statistics.mjs";

const directions = ["left", "down", "right", "up"];
const slide = (count) => ({ kind: "move", to: directions[count % 4] });
const games = [
  { name: "2048", game: "2048", variant: "classic", move: slide },
  { name: "Sokoban", game: "sokoban", variant: "classic.6", move: slide },
  { name: "Hanoi", game: "hanoi", variant: "discs-6", move: (n) => ({ kind: "move", from: n % 2, to: 1 - (n % 2) }) },
];

/** Moves at a steady pace from its own offset on, and returns the milliseconds that each answer took. */
async function playSteadily(seat, move, count, gapMs, offsetMs = 0) {
  const began = performance.now() + offsetMs;
  const times = [];
  for (let made = 0; made < count; made++) {
    await sleep(Math.max(0, began + made * gapMs - performance.now()));
    times.push(await timed(() => seat.act(move(made))));
  }
  return times;
}

const answerRows = (what, times) => [
  { what: `${what}, median`, figure: median(times), unit: "ms" },
  { what: `${what}, 99th percentile`, figure: percentile(times, 99), unit: "ms" },
];

async function race(server, { name, game, variant, move }, seconds) {
  const seats = [await (await server.guest()).start(game, variant, { seats: 8 })];
  const { match } = seats[0];
  while (seats.length < 8) seats.push(await (await (await server.guest()).connect()).enter({ type: "join", match }));
  const spectator = await (await server.anonymous().connect()).enter({ type: "watch", match });
  const viewers = [...seats, spectator];
  for (const viewer of viewers) await viewer.frame(({ state }) => state.phase === "running");
  for (const { socket } of viewers) socket.bytes = 0;
  const playing = seats.map((seat, index) => playSteadily(seat, move, 4 * seconds, 250, index * 31));
  const times = (await Promise.all(playing)).flat();
  const rates = viewers.map(({ socket }) => socket.bytes / 1024 / seconds);
  const what = `an 8-seat ${name} race at 4 moves a second each`;
  return [
    { what: `a player in ${what}`, figure: Math.max(...rates.slice(0, -1)), unit: "KiB/s" },
    { what: `a spectator of ${what}`, figure: rates.at(-1), unit: "KiB/s" },
    ...answerRows(`the answer to a move in ${what}`, times),
  ];
}

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const rows = [];
    for (const { name, game, variant, move } of games) {
      const seat = await (await server.guest()).start(game, variant);
      // 23 ms is no multiple of a tick, so the moves fall on every part of one.
      const times = await playSteadily(seat, move, plan.brief ? 5 : 60, 23);
      rows.push(...answerRows(`the answer to a move in solo ${name}`, times));
    }
    const races = await Promise.all(games.map((game) => race(server, game, plan.brief ? 1 : 12)));
    return [...rows, ...races.flat()];
  });
