// A benchmark of what a badly behaved client costs. It prints the rows of docs/performance.md, and judges only memory.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import {
  flood,
  frame,
  heavyPing,
  opcodes,
  pickAndDrop,
  repeated,
  startHugeSokoban,
  tcpOf,
} from "../support/bad-neighbours";
import { expect, test } from "../support/fixtures";

test.use({ flags: "--threads 1" });

const seconds = 10;

/** Calls `step` this many times a second for as long as `goOn` holds. */
async function pace(rate, goOn, step) {
  const start = performance.now();
  for (let count = 0; goOn(); count++) {
    step(count);
    await sleep(start + ((count + 1) * 1000) / rate - performance.now());
  }
}

/** Floods until the end, with a new socket a second after each that is closed. */
const flooding =
  (bytes, opening = Buffer.alloc(0)) =>
  async (server, goOn) => {
    while (goOn()) {
      const socket = await server.anonymous().connect();
      tcpOf(socket).write(opening);
      await flood(socket, bytes, 100_000, goOn);
      await sleep(1000);
    }
  };

const clients = {
  "is not there": async () => {},
  "never reads a huge board's frames": async (server, goOn) => {
    const match = await startHugeSokoban(await server.guest());
    match.socket.ws.pause();
    await pace(100, goOn, (count) => match.send({ kind: "move", to: count % 2 ? "left" : "right" }));
  },
  "floods 64 KiB messages": flooding(frame(opcodes.text, heavyPing)),
  "floods small messages": flooding(repeated(frame(opcodes.text, '{"type":"ping","sent":1}'), 1000)),
  "floods pings": flooding(repeated(frame(opcodes.ping), 10_000)),
  "floods empty fragments": flooding(
    repeated(frame(opcodes.continuation, "", false), 10_000),
    frame(opcodes.text, "", false),
  ),
  "picks a box on a huge board 100 times a second": async (server, goOn) => {
    const match = await startHugeSokoban(await server.guest());
    match.socket.ws.removeAllListeners("message"); // Checking its frames would keep this process from the neighbour's.
    await pace(100, goOn, () => pickAndDrop(match));
  },
  "trickles 500 bytes a second": async (server, goOn) => {
    const tcp = tcpOf(await server.anonymous().connect());
    const bytes = frame(opcodes.text, heavyPing);
    await pace(500, goOn, (count) => tcp.write(bytes.subarray(count, count + 1)));
  },
};

function usage(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  return { cpuSeconds: (Number(fields[13]) + Number(fields[14])) / 100, peakMiB: Number(peak) / 1024 };
}

for (const [name, misbehave] of Object.entries(clients)) {
  test(`beside a client that ${name}`, async ({ server }) => {
    const match = await (await server.guest()).start("hanoi", "discs-3");
    const move = () => match.act({ kind: "move", from: match.n % 2, to: 1 - (match.n % 2) });
    const first = await move();
    const [start, before] = [performance.now(), usage(server.pid)];
    const goOn = () => performance.now() < start + seconds * 1000;
    misbehave(server, goOn).catch((error) => expect(goOn(), error.stack).toBe(false));
    const waits = [];
    while (goOn()) {
      const sent = performance.now();
      await move();
      waits.push(performance.now() - sent);
    }
    const [elapsed, after] = [(performance.now() - start) / 1000, usage(server.pid)];
    const figures = [
      (match.latest.tick - first.tick) / elapsed,
      waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.99)],
      (100 * (after.cpuSeconds - before.cpuSeconds)) / elapsed,
      after.peakMiB - before.peakMiB,
    ];
    console.log(`| ${name} | ${figures.map((figure) => figure.toFixed(1)).join(" | ")} |`);
    expect(after.peakMiB - before.peakMiB).toBeLessThan(32);
  });
}
