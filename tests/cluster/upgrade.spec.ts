import { sql } from "../support/database";
import { Program } from "../support/program";
import { installRelease } from "../support/releases";
import { listeningUrl } from "../support/server";
import { expect, test } from "./support";

test("the server that migrates ends the leases of older ones, and takes over their matches", async ({ cluster }) => {
  installRelease("0.1.0", cluster);
  const older = sql(cluster, "INSERT INTO servers (renewed_at) VALUES (now() + interval '1 hour') RETURNING epoch");
  sql(cluster, `UPDATE matches SET epoch = ${older}; UPDATE tails SET epoch = ${older}`);

  const server = await cluster.add();
  expect(sql(cluster, `SELECT count(*) FROM servers WHERE epoch = ${older}`)).toBe("0");
  const player = await server.login("Player one");
  const { matches } = await player.read("/me/matches");
  const puzzle = await player.join(matches.find(({ game }) => game === "2048").id);
  await cluster.expectProven(await puzzle.resign());
});

test("a server stops with one sentence once a later one has migrated its database", async ({ cluster }) => {
  const older = new Program(["serve", "--port", "0", "--database", cluster.database, "--bus", cluster.nats.url]);
  try {
    await listeningUrl(older);
    sql(cluster, "BEGIN; DELETE FROM servers; UPDATE tickhall_version SET number = number + 1; COMMIT");
    const { status, stderr } = await older.ended();
    expect(status).toBe(1);
    expect(stderr).toContain("it was written by a newer Tickhall");
  } finally {
    older.child.kill("SIGKILL");
  }
});
