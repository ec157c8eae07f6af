import { sql, withLock } from "../support/database";
import { metric } from "../support/monitoring";
import { moveOnce } from "../support/play";
import { tickhall } from "../support/program";
import { Server } from "../support/server";
import { room } from "../support/sokoban";
import { expect, test } from "./support";

test("a login, an export and a start do not wait behind long reads", async ({ a, cluster }) => {
  await a.account("Anna");
  let reads = [];
  await withLock(a, "BEGIN; LOCK collections; SELECT 'locked'", async () => {
    reads = Array.from({ length: 60 }, () => a.anonymous().get("/games/sokoban/collections"));
    await expect.poll(() => metric(a, "queue_depth", "reads")).toBeGreaterThan(40);
    const anna = await a.login("Anna");
    expect((await anna.read("/me")).player.name).toBe("Anna");
    expect((await anna.read("/me/export")).logins).toHaveLength(2);
    await moveOnce(await anna.start("2048"));
    expect(await metric(a, "queue_depth", "reads")).toBeGreaterThan(0);
  });
  await Promise.all(reads);
  const connections = sql(cluster, "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'tickhall'");
  expect(Number(connections)).toBeLessThanOrEqual(15);
});

test("reads share the connections that there are if PostgreSQL gives no more", async ({ cluster, folder }) => {
  cluster.postgres.run("CREATE ROLE few LOGIN PASSWORD 'sesame' CONNECTION LIMIT 3");
  const url = cluster.postgres.createDatabase("OWNER few").replace("tickhall@", "few:sesame@");
  const server = new Server(folder, ["--database", url]);
  await server.start();
  try {
    const guest = await server.guest();
    const paths = Array(10).fill(["/me", "/games/sokoban/collections", "/me/export"]).flat();
    const answers = await Promise.all(paths.map((path) => guest.get(path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 200));
  } finally {
    await server.stop();
  }
});

test("every server lists a collection as soon as it is installed", async ({ a, b, cluster }) => {
  const lists = () => Promise.all([a, b].map(async (server) => (await server.anonymous().get("/games")).text));
  await lists();
  const { stdout } = await tickhall(["sokoban", "import", "-", "--database", cluster.database], { input: room });
  for (const list of await lists()) expect(list).toContain(JSON.parse(stdout).collection);
});
