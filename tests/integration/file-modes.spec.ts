import { chmodSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { Server } from "../support/server";

const modeOf = (path: string) => (statSync(path).mode & 0o777).toString(8);
const modesIn = (folder: string) =>
  Object.fromEntries([".", ...readdirSync(folder)].map((name) => [name, modeOf(join(folder, name))]));

const whileRunning = {
  ".": "700",
  "tickhall.db": "600",
  "tickhall.db-shm": "600",
  "tickhall.db-wal": "600",
  "tickhall.lock": "600",
  "tickhall.reserve": "600",
};

function openFolder(path: string) {
  mkdirSync(path);
  chmodSync(path, 0o755);
  return path;
}

test("a database in a folder that exists, its backup and its restored copy are for their owner alone", async ({
  folder,
}) => {
  const server = new Server(openFolder(join(folder, "data")));
  await server.start();
  try {
    await server.guest();
    expect(modesIn(server.dataFolder)).toEqual(whileRunning);
  } finally {
    await server.stop();
  }
  const [backup, restored] = [join(folder, "monday.db"), openFolder(join(folder, "restored"))];
  expect(await tickhall(["backup", "--data", server.dataFolder, backup])).toMatchObject({ status: 0 });
  expect(await tickhall(["restore", "--data", restored, backup])).toMatchObject({ status: 0 });
  expect(modeOf(backup)).toBe("600");
  expect(modesIn(restored)).toEqual({ ".": "700", "tickhall.db": "600", "tickhall.lock": "600" });
});

test("files that others could read are closed at the next start", async ({ server }) => {
  await server.guest();
  await server.kill();
  writeFileSync(join(server.dataFolder, "backup-of-version-1.db"), "");
  for (const name of readdirSync(server.dataFolder)) chmodSync(join(server.dataFolder, name), 0o664);
  chmodSync(server.dataFolder, 0o775);
  await server.start();
  expect(modesIn(server.dataFolder)).toEqual({ ...whileRunning, "backup-of-version-1.db": "600" });
});

test("a folder that holds other things too stays as it is, and so do those", async ({ server }) => {
  await server.stop();
  writeFileSync(join(server.dataFolder, "notes.txt"), "");
  for (const name of ["notes.txt", "tickhall.db"]) chmodSync(join(server.dataFolder, name), 0o644);
  chmodSync(server.dataFolder, 0o755);
  await server.start();
  expect(modesIn(server.dataFolder)).toEqual({ ...whileRunning, ".": "755", "notes.txt": "644" });
});
