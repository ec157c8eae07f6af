import { join } from "node:path";
import { Nats } from "../../scripts/services.mjs";
import { Client } from "../support/client";
import { sql } from "../support/database";
import { test as base, expect } from "../support/fixtures";
import { metric } from "../support/monitoring";
import { newPostgres } from "../support/postgres";
import { tickhall } from "../support/program";
import { withQuickPasswords } from "../support/quick-passwords";
import { Server } from "../support/server";
import { MatchView } from "../support/socket";

export { expect };

/** Servers on a PostgreSQL and a NATS of their own. The first to be added leads. */
export class Cluster {
  readonly postgres = newPostgres();
  readonly nats = new Nats();
  readonly servers: Server[] = [];
  database = "";

  constructor(private readonly folder: string) {}

  async start() {
    await Promise.all([this.postgres.start(), this.nats.start()]);
    this.database = this.postgres.createDatabase();
  }

  async add(...flags: string[]) {
    const shared = ["--threads", "2", "--database", this.database, "--bus", this.nats.url];
    const server = new Server(join(this.folder, "unused"), [...shared, ...flags], { env: withQuickPasswords() });
    this.servers.push(server);
    await server.start();
    await this.untilInContact();
    return server;
  }

  async untilInContact() {
    const running = this.servers.filter(({ pid }) => pid);
    for (const server of running) {
      const contacts = () => metric(server, "servers_in_contact").catch(String);
      await expect.poll(contacts, { intervals: [50] }).toBe(running.length - 1);
    }
  }

  /** Checks that the match has one result for each seat, and that its replay gives it. */
  async expectProven(result) {
    const stored = sql(this.servers[0], `SELECT count(*) FROM results WHERE match_id = '${result.match}'`);
    expect(Number(stored)).toBe(result.seats.length);
    const server = this.servers.find(({ pid }) => pid);
    const replay = await server.anonymous().read(`/matches/${result.match}/replay`);
    const { status, stdout } = await tickhall(["verify", "-", "--json"], { input: JSON.stringify(replay) });
    expect(status, stdout).toBe(0);
    expect(JSON.parse(stdout).seats).toEqual(result.seats.map(({ measures, rank }) => ({ measures, rank })));
    return replay;
  }

  async end() {
    const sockets = this.servers.flatMap((server) => server.sockets);
    for (const socket of sockets) socket.ws.terminate();
    try {
      for (const { pid } of this.servers) if (pid) process.kill(pid, "SIGCONT");
      await Promise.all(this.servers.map((server) => server.stop()));
    } finally {
      await Promise.all([this.postgres.remove(), this.nats.kill()]);
    }
    for (const { fault } of sockets) if (fault) throw fault;
  }
}

export async function useCluster({ folder }, use, testInfo) {
  const cluster = new Cluster(folder);
  try {
    await cluster.start();
    await use(cluster);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach("server logs", { body: cluster.servers.map(({ log }) => log).join("\n") });
    }
  } finally {
    await cluster.end();
  }
}

export const test = base.extend<{ cluster: Cluster; a: Server; b: Server }>({
  cluster: useCluster,
  a: async ({ cluster }, use) => use(await cluster.add()),
  b: async ({ cluster, a: _first }, use) => use(await cluster.add()),
});

/** The same login, at another server. */
export const at = (server: Server, { token, player }: Client) => new Client(server, token, player);

/** Waits until the server has entered the socket again by itself, and goes on from there. */
export async function reentered({ socket, joined, id }: MatchView) {
  const later = () => socket.received.slice(socket.received.indexOf(joined) + 1);
  const again = await socket.until("joined again", () => later().find((m) => m.type === "joined" && m.match === id));
  const view = new MatchView(socket, again);
  view.n = (await view.frame()).acks[again.seat ?? 0];
  return view;
}

export const toldOutOfReach = ({ socket, id }: MatchView) =>
  socket.next("error", ({ code, match }) => code === "out_of_reach" && match === id);
