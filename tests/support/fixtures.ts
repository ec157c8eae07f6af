import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { beginWithTables, usePostgres } from "./postgres";
import { tickhall } from "./program";
import { withQuickPasswords } from "./quick-passwords";
import { Server } from "./server";

export { expect };

interface Fixtures {
  /** Flags for `tickhall serve`, split at spaces. Set them with `test.use({ flags: "--threads 3" })`. */
  flags: string;
  /** `test.use({ anyPace: false })` holds the server's players to the pace of a person. */
  anyPace: boolean;
  /** `test.use({ quickPasswords: false })` has the server hash passwords at their real cost. */
  quickPasswords: boolean;
  /** An empty folder, removed after the test. */
  folder: string;
  /** A server of this test's own, already started. */
  server: Server;
}

interface WorkerFixtures {
  /** Every data folder stands for a PostgreSQL database. The `postgres` project sets it. */
  onPostgres: boolean;
  postgresOfWorker: undefined;
}

async function migrate(database: string) {
  expect(await tickhall(["verify", "--database", database])).toMatchObject({ status: 0 });
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  onPostgres: [false, { option: true, scope: "worker" }],
  postgresOfWorker: [
    ({ onPostgres }, use) => (onPostgres ? usePostgres(migrate, () => use(undefined)) : use(undefined)),
    { auto: true, scope: "worker" },
  ],

  flags: ["", { option: true }],
  anyPace: [true, { option: true }],
  quickPasswords: [true, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "tickhall-test-"));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },

  server: async ({ folder, flags, anyPace, quickPasswords }, use, testInfo) => {
    const env = quickPasswords ? withQuickPasswords() : {};
    const server = new Server(join(folder, "data"), flags.split(" ").filter(Boolean), { env });
    server.anyPace = anyPace;
    beginWithTables(server.dataFolder);
    await server.start();
    await use(server);
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server log", { body: server.log });
    for (const socket of server.sockets) socket.ws.terminate();
    await server.stop();
    for (const { fault } of server.sockets) if (fault) throw fault;
  },
});
