// Clients that use a socket badly. Each sends a bounded amount, and stops when the socket closes.

import { once } from "node:events";
import type { Socket as Tcp } from "node:net";
import type { Client } from "./client";
import type { MatchView, Socket } from "./socket";
import { addLevel } from "./sokoban";

export const opcodes = { continuation: 0, text: 1, ping: 9, pong: 10 };

/** A frame as a client sends it, with a mask of zeros. */
export function frame(opcode: number, payload = "", last = true) {
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([(last ? 0x80 : 0) | opcode, ...size, 0, 0, 0, 0]), Buffer.from(payload)]);
}

export const repeated = (bytes: Buffer, count: number) => Buffer.concat(Array(count).fill(bytes));

export const tcpOf = (socket: Socket): Tcp => socket.ws._socket;

/** Writes `bytes` over and over, as fast as the server takes them. */
export async function flood(socket: Socket, bytes: Buffer, times: number, goOn = () => true) {
  const tcp = tcpOf(socket);
  const closed = once(tcp, "close").catch(() => {});
  for (let count = 0; count < times && !tcp.destroyed && goOn(); count++) {
    await Promise.race([new Promise((written) => tcp.write(bytes, written)), closed]);
    await new Promise(setImmediate);
  }
}

/** Nearly 64 KiB of what is slowest to parse. */
export const heavyPing = `{"type":"ping","sent":1,"x":[${"[],".repeat(21_000)}0]}`;

/** Plays a 255 by 255 level, half of it boxes, which makes frames of over 150 KB. */
export async function startHugeSokoban(client: Client) {
  const inside = (row: string) => `#${row.padEnd(253)}#\n`;
  const wall = `${"#".repeat(255)}\n`;
  const rows = inside("@") + inside(" $ .") + inside("").repeat(126) + inside("*".repeat(253)).repeat(125);
  return client.start("sokoban", await addLevel(client, wall + rows + wall));
}

/** Picks the loose box of that level and puts it down again, which makes the server search the whole board. */
export function pickAndDrop(match: MatchView) {
  const action = match.n % 2 === 0 ? { kind: "pick", box: 2 * 255 + 2 } : { kind: "pick" };
  match.socket.ws.send(JSON.stringify({ type: "input", match: match.id, n: ++match.n, action }));
}
