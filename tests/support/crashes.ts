import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Client } from "./client";
import { expectSoundFile, sql, storedProgress } from "./database";
import { move, pause, turn } from "./play";
import { tickhall } from "./program";
import type { Server } from "./server";
import { MatchView, type Socket } from "./socket";

const below = (limit: number) => Math.floor(Math.random() * limit);
const anyDirection = () => ["left", "down", "right", "up"][below(4)];
const inputGapMs = 30;

/** The players resign after up to `inputs` each. Snakes and races first count down for a hundred of those. */
const kinds = [
  { game: "2048", variant: "classic", seats: 1, inputs: 10, action: move },
  { game: "2048", variant: "classic", seats: 1, inputs: 100, action: move },
  { game: "snake", variant: "classic", seats: 1, inputs: 200, action: turn },
  { game: "2048", variant: "classic", seats: 2, inputs: 200, action: move },
  { game: "snake", variant: "arena", seats: 2, inputs: 200, action: turn },
];

/** What the test knows across the server's lives. */
interface Ledger {
  /** The first `result` that any socket got, by match. */
  announced: Map<string, { seats: { measures: object }[] }>;
  /** For each unfinished match that was seen in the database, the last `n` there of each seat. */
  stored: Map<string, number[]>;
  resumed: number;
}

/** Players who play one match after another, and go back to theirs after a crash. */
class Table {
  finished = 0;
  private match: string | undefined;

  constructor(
    private readonly kind: (typeof kinds)[number],
    private readonly players: Client[],
    private readonly ledger: Ledger,
  ) {}

  /** Ends by throwing when the server goes, unless `enough` stops it first. */
  async play(enough: () => boolean) {
    const sockets: Socket[] = [];
    for (const player of this.players) sockets.push(await player.connect());
    while (!enough()) {
      const views = this.match ? await this.resume(sockets, this.match) : await this.start(sockets);
      if (views) await this.finish(views);
      this.match = undefined;
    }
  }

  private async start([host, ...others]: Socket[]) {
    const { game, variant, seats } = this.kind;
    host.send({ type: "start", game, variant, seats });
    const first = new MatchView(host, await host.next("joined"));
    const views = [first];
    for (const socket of others) {
      // Socket.join() would take a late refusal from the last match for its answer.
      socket.send({ type: "join", match: first.id });
      views.push(new MatchView(socket, await socket.next("joined")));
    }
    await first.frame(({ state }) => state.phase !== "waiting");
    this.match = first.id;
    return views;
  }

  private async resume(sockets: Socket[], match: string) {
    const views: MatchView[] = [];
    for (const socket of sockets) {
      socket.send({ type: "join", match });
      const answer = await socket.until("an answer", () => socket.received.find((one) => one.match === match));
      if (answer.type === "result") return undefined;
      if (answer.type === "error") {
        expect(answer.code).toBe("unknown_match");
        expect(this.ledger.stored.has(match), `${match} was stored, and must come back`).toBe(false);
        return undefined;
      }
      expect(this.ledger.announced.has(match), `${match} had ended, and must not go on`).toBe(false);
      const view = new MatchView(socket, await socket.next("joined"));
      const { acks, state } = await view.frame();
      view.n = acks[answer.seat];
      expect(view.n).toBeGreaterThanOrEqual(this.ledger.stored.get(match)?.[answer.seat] ?? 0);
      if (state.phase === "paused" && sockets.length === 1) view.send(pause(false));
      views.push(view);
    }
    this.ledger.resumed++;
    return views;
  }

  private async finish(views: MatchView[]) {
    const [{ socket, id }] = views;
    const goesOn = () => socket.ws.readyState === socket.ws.OPEN && socket.all("result").at(-1)?.match !== id;
    for (let left = below(this.kind.inputs); left > 0 && goesOn(); left--) {
      for (const view of views) view.send(this.kind.action(anyDirection()));
      await delay(inputGapMs);
    }
    const [result] = await Promise.all(views.map((view) => view.resign()));
    note(this.ledger, result);
    this.finished++;
  }
}

function note({ announced }: Ledger, result) {
  expect(result).toEqual(announced.get(result.match) ?? result);
  announced.set(result.match, result);
}

/** Takes in all that the sockets heard, down to their last message. */
async function hearOut(server: Server, ledger: Ledger) {
  for (const socket of server.sockets.splice(0)) {
    await socket.close();
    if (socket.fault) throw socket.fault;
    for (const result of socket.all("result")) note(ledger, result);
    expect(socket.all("error").filter(({ code }) => ["internal", "out_of_order"].includes(code))).toEqual([]);
  }
}

function noteStored(server: Server, { stored }: Ledger) {
  const progress = storedProgress(server);
  for (const row of sql(server, "SELECT match_id, count(*) FROM seats GROUP BY match_id").split("\n").filter(Boolean)) {
    const [match, seats] = row.split("|");
    const inputs = Array(Number(seats)).fill(0);
    for (const { seat, n = 0 } of progress.get(match)?.log ?? []) inputs[seat] = Math.max(inputs[seat], n);
    stored.set(match, inputs);
  }
}

/** Plays until a random moment, and kills the server then. */
async function liveAndCrash(server: Server, tables: Table[], ledger: Ledger, life: number) {
  let killed = false;
  const onlyTheCrash = (error) => {
    if (!killed || !/The socket closed|ECONNRE|EPIPE|socket hang up/.test(error.message)) throw error;
  };
  const playing = Promise.all(tables.map((table) => table.play(() => false).catch(onlyTheCrash)));
  const waitUpTo = (ms) => Promise.race([playing, delay(below(ms))]);
  // Every fourth life is cut short while its matches are still coming back.
  if (life % 4 === 2) {
    await waitUpTo(50);
  } else {
    const before = ledger.announced.size;
    while (ledger.announced.size === before) await waitUpTo(100);
    await waitUpTo(4000);
    noteStored(server, ledger);
    await waitUpTo(500);
  }
  killed = true;
  await server.kill();
  await playing;
  await hearOut(server, ledger);
}

async function expectAllKept(server: Server, { announced }: Ledger, folder: string) {
  const reader = server.anonymous();
  const rows = sql(server, "SELECT match_id || ':' || count(*) FROM results GROUP BY match_id").split("\n");
  expect(rows).toEqual(expect.arrayContaining([...announced].map(([match, { seats }]) => `${match}:${seats.length}`)));
  for (const [match, { seats }] of announced) {
    const file = join(folder, "replay.json");
    writeFileSync(file, JSON.stringify(await reader.read(`/matches/${match}/replay`)));
    const proof = JSON.parse((await tickhall(["verify", "--json", file])).stdout);
    expect(proof, match).toMatchObject({ verified: true, seats: seats.map(({ measures }) => ({ measures })) });
  }
}

export const crashFlags = "--threads 3 --unlimited-from 127.0.0.1";

/** Kills a server under load this many times, and fails if it lost anything that it must keep. */
export async function crashRepeatedly(server: Server, folder: string, kills: number) {
  const ledger: Ledger = { announced: new Map(), stored: new Map(), resumed: 0 };
  const tables: Table[] = [];
  for (const kind of kinds) {
    tables.push(new Table(kind, await Promise.all(Array.from({ length: kind.seats }, () => server.guest())), ledger));
  }
  // So that one match is sure to be unfinished at every kill.
  const idler = await server.guest();
  const resting = await idler.start("2048");
  await expect.poll(() => sql(server, `SELECT count(*) FROM matches WHERE id = '${resting.id}'`)).toBe("1");

  for (let life = 0; life < kills; life++) {
    await liveAndCrash(server, tables, ledger, life);
    await server.start();
    expectSoundFile(server);
  }

  expect((await idler.join(resting.id)).latest.state).toEqual(resting.latest.state);
  const finishOneMore = (table: Table, before = table.finished) => table.play(() => table.finished > before);
  await Promise.all(tables.map((table) => finishOneMore(table)));
  await hearOut(server, ledger);
  await expectAllKept(server, ledger, folder);
  return { results: ledger.announced.size, resumed: ledger.resumed };
}
