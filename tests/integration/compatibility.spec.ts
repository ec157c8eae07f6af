// What each release wrote must open whole in every later one. Mend the server when this fails, never the fixtures.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { repository, tickhall } from "../support/program";

const fixtures = join(repository, "tests/compatibility");
const versions = readdirSync(fixtures).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

test("there are fixtures", () => expect(versions).not.toEqual([]));

for (const version of versions) {
  const file = (name: string) => join(fixtures, version, name);

  test(`the replays of ${version} verify`, async () => {
    const replays = readdirSync(file("")).filter((name) => name.endsWith(".replay.json"));
    expect(replays.length).toBeGreaterThanOrEqual(14);
    for (const name of replays) expect(await tickhall(["verify", file(name)]), name).toMatchObject({ status: 0 });
  });

  test(`the database of ${version} opens whole, and its results verify`, async ({ server, folder }) => {
    const { account, answers, unfinished } = JSON.parse(readFileSync(file("expected.json"), "utf8"));
    const backup = join(folder, "backup.db");
    writeFileSync(backup, gunzipSync(readFileSync(file("tickhall.db.gz"))));
    await server.stop();
    rmSync(server.dataFolder, { recursive: true });
    expect(await tickhall(["restore", "--data", server.dataFolder, backup])).toMatchObject({ status: 0 });
    await server.start();

    const player = await server.login(account);
    for (const [path, answer] of Object.entries(answers)) expect(await player.read(path), path).toMatchObject(answer);
    for (const [id, state] of Object.entries(unfinished)) {
      expect((await player.join(id)).latest.state).toMatchObject(state);
    }
    expect(await tickhall(["verify", "--data", server.dataFolder])).toMatchObject({ status: 0 });
    expect(sql(server, "PRAGMA integrity_check; PRAGMA foreign_key_check")).toBe("ok");
  });
}
