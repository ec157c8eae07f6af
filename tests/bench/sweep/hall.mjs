// What a case is given: a server with its data, and clients for those whom the data is about.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "../client.mjs";
import { distinctLevels } from "../levels.mjs";
import { inParallel, slide } from "./play.mjs";

export class Hall {
  sockets = [];
  names = 0;

  /** `data` is what `fill` returned. */
  constructor(server, size, { heavy, heavyGuest, players, ...rest }) {
    const onServer = ({ player, login }) => Object.assign(new Client(server), { player, login });
    Object.assign(this, rest, { server, size, anybody: server.anonymous(), players: players.map(onServer) });
    this.heavy = onServer(heavy);
    this.heavyGuest = onServer(heavyGuest);
    [this.usual, this.other] = this.players;
  }

  async startLiveMatches() {
    const playing = this.players.slice(-this.size.liveMatches);
    this.live = await inParallel(playing, 50, async (player, index) => {
      const seat = await player.start("2048", "classic");
      await seat.act(slide(index));
      return seat.match;
    });
  }

  /** The socket is closed after this run of the case. */
  async connect(client) {
    const socket = await client.connect();
    this.sockets.push(socket);
    return socket;
  }

  async start(client, game, variant, fields = {}) {
    return (await this.connect(client)).enter({ type: "start", game, variant, ...fields });
  }

  closeSockets() {
    for (const { ws } of this.sockets.splice(0)) ws.close();
  }

  /** A name that nobody has. */
  newName() {
    return `Newcomer ${++this.names}`;
  }

  /** A Sokoban file of levels that the server has not seen. */
  newLevels(count = this.size.levelsInFile) {
    this.levelsMade += count;
    return distinctLevels(count, this.levelsMade - count);
  }

  /** Returns its path. */
  file(name, text) {
    const path = join(this.server.folder, name);
    if (text !== undefined) writeFileSync(path, text);
    return path;
  }

  /** Returns what it prints. The sockets are served meanwhile. */
  async tickhall(...words) {
    return (await promisify(execFile)(this.server.binary, words, { maxBuffer: 1 << 28, timeout: 300_000 })).stdout;
  }

  /** On the server's database. */
  command(...words) {
    return this.tickhall(...words, ...this.server.place);
  }
}
