import { join } from "node:path";
import { fileURLToPath } from "node:url";

const tickMs = 1000 / 60;

function onNode(file, ...flags) {
  return () => [process.execPath, fileURLToPath(new URL(`peers/${file}`, import.meta.url)), ...flags];
}

/** `answerMs` is how soon 99% of inputs must be answered. Colyseus is also allowed the wait for its own timers. */
export const contenders = {
  tickhall: {
    title: "Tickhall",
    dialect: "tickhall",
    answerMs: 2 * tickMs,
    command: (build, data) => [
      join(build, "tickhall"),
      ...["serve", "--port", "0", "--threads", "1", "--data", data, "--unlimited-from", "127.0.0.1/32", "--any-pace"],
    ],
  },
  floor: {
    title: "bare epoll (the floor)",
    dialect: "plain",
    answerMs: 2 * tickMs,
    command: (build) => [join(build, "tickhall_floor")],
  },
  ws: { title: "Node ws", dialect: "plain", answerMs: 2 * tickMs, command: onNode("ws.mjs") },
  "colyseus-frames": {
    title: "Colyseus, our frames",
    dialect: "colyseus",
    answerMs: 3 * tickMs,
    command: onNode("colyseus.mjs", "frames"),
  },
  colyseus: {
    title: "Colyseus, 20 patches a second",
    dialect: "colyseus",
    answerMs: 5 * tickMs,
    command: onNode("colyseus.mjs", "patches"),
  },
};

export function holds(contender, seen) {
  const delivered = seen.inputs > 0 && seen.gaps === 0 && seen.silences === 0;
  return delivered && seen.ticksPerSecond >= 59.5 && seen.p99Ms <= contender.answerMs && seen.stalestMs <= 250;
}
