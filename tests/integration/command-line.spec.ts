import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { binary, Program, tickhall } from "../support/program";
import { listeningUrl } from "../support/server";

/** Serves with exactly these arguments while `work` runs, then stops as Ctrl-C does. */
async function whileServing(args, options, work) {
  const program = new Program(["serve", ...args], options);
  try {
    await work(await listeningUrl(program));
  } finally {
    program.child.kill("SIGINT");
  }
  return program.ended();
}

function expectOneSentence(end, ...words) {
  expect(end).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^[^\n]+\n$/) });
  for (const word of words) expect(end.stderr).toContain(String(word));
}

test("a copy of the binary serves the whole page from an empty folder", async ({ folder }) => {
  const copy = join(folder, "tickhall");
  copyFileSync(binary, copy);
  const end = await whileServing(["--port", "0"], { binary: copy, cwd: folder }, async (url) => {
    const page = await send(url, "GET", "/");
    const assets = [...page.text.matchAll(/(?:src|href)="(\/[^"]+\.(js|css))"/g)];
    expect(assets.length).toBeGreaterThan(0);
    for (const [, path, kind] of assets) {
      const { status, headers } = await send(url, "GET", path);
      expect(`${status} ${headers["content-type"]}`).toMatch(kind === "js" ? /^200 .*javascript/ : /^200 text\/css/);
    }
  });
  const lines = /^listening on http:\/\/127.0.0.1:\d+\nthere is no admin: .+ tickhall player promote NAME\n$/;
  expect(end).toMatchObject({ status: 0, stdout: expect.stringMatching(lines) });
  expect(existsSync(join(folder, "data", "tickhall.db"))).toBe(true);
});

test("each flag is also a variable, and the flag wins", async ({ folder }) => {
  const env = {
    TICKHALL_HOST: "127.0.0.2",
    TICKHALL_PORT: "0",
    TICKHALL_DATA: join(folder, "new", "folder"),
    TICKHALL_THREADS: "5",
    TICKHALL_PUBLIC_URL: "https://hall.example",
  };
  const { stderr } = await whileServing([], { env, cwd: folder }, async (url) => {
    expect(new URL(url).hostname).toBe("127.0.0.2");
    expect(new URL(url).port).not.toBe("8080");
    expect((await send(url, "POST", "/api/v1/guests")).headers["set-cookie"][0]).toContain("Secure");
  });
  expect(stderr).toContain('"shards":5');
  expect(existsSync(join(env.TICKHALL_DATA, "tickhall.db"))).toBe(true);
  await whileServing(["--host", "127.0.0.1"], { env }, (url) => expect(new URL(url).hostname).toBe("127.0.0.1"));
});

test("a typed --data beats TICKHALL_DATABASE, and a backup never copies a file that was left behind", async ({
  server,
  folder,
}) => {
  const database = "postgres://nobody@127.0.0.1:1/nothing";
  const env = { TICKHALL_DATA: server.dataFolder, TICKHALL_DATABASE: database };
  const data = ["--data", server.dataFolder];
  expect(await tickhall(["verify", ...data], { env })).toMatchObject({ status: 0 });
  expect(await tickhall(["verify"], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("PostgreSQL"),
  });
  expect(await tickhall(["verify", ...data, "--database", database])).toMatchObject({ status: 2 });

  const backup = ["backup", join(folder, "backup.db")];
  expect(await tickhall(backup, { env })).toMatchObject({ status: 2, stderr: expect.stringContaining("pg_dump") });
  expect(await tickhall([...backup, ...data], { env })).toMatchObject({ status: 0 });
});

test("with --json a failure is one object too, and makes no folder", async ({ folder }) => {
  const missing = join(folder, "missing");
  const { status, stdout } = await tickhall(["copy", "--data", missing, "--database", "postgres://x", "--json"]);
  expect([status, JSON.parse(stdout)]).toEqual([1, { error: expect.stringContaining("There is no database") }]);
  expect(await tickhall(["sokoban", "remove", "any", "--data", missing])).toMatchObject({ status: 1 });
  expect(existsSync(missing)).toBe(false);
});

test("a port in use gets one sentence", async ({ server, folder }) => {
  const end = await tickhall(["serve", "--port", String(server.port), "--data", join(folder, "other")]);
  expectOneSentence(end, server.port, "in use");
});

test("a data folder that cannot be written gets one sentence, with the user id", async ({ folder }) => {
  // Nobody, not even root, can make a folder inside a file.
  writeFileSync(join(folder, "file"), "");
  const data = join(folder, "file", "data");
  expectOneSentence(await tickhall(["serve", "--port", "0", "--data", data]), data, process.getuid(), "chown");
});

test("a damaged database gets one sentence, and is left as it was", async ({ folder }) => {
  const data = join(folder, "data");
  const content = "This is no database. ".repeat(100);
  mkdirSync(data);
  writeFileSync(join(data, "tickhall.db"), content);
  expectOneSentence(await tickhall(["serve", "--port", "0", "--data", data]), data);
  expect(readFileSync(join(data, "tickhall.db"), "utf8")).toBe(content);
});

test("a wrong call gets exit 2 and says what is wrong", async ({ folder }) => {
  const badFlags = [
    "--colour",
    "--port 70000",
    "--port eighty",
    "--threads 0",
    "--public-url hall.example",
    "--trusted-proxy everyone",
    "--unlimited-from 127.0.0.1/99",
  ];
  const options = { cwd: folder, env: { TICKHALL_PORT: "0" } };
  for (const flags of badFlags.map((text) => text.split(" "))) {
    const end = await tickhall(["serve", ...flags], options);
    expect.soft(end, flags.join(" ")).toMatchObject({ status: 2, stderr: expect.stringContaining(flags[0]) });
  }
  for (const args of [[], ["dance"], ["verify"]]) expect.soft((await tickhall(args, options)).status).toBe(2);
});
