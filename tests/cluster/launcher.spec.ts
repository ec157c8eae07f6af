import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { Client } from "../support/client";
import { expect, test } from "../support/fixtures";
import { sweep } from "../support/play";
import { binary, Program, repository } from "../support/program";
import { listeningUrl } from "../support/server";

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("./run cluster serves through Caddy, outlives one server, and stops all on Ctrl-C", async () => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address() as AddressInfo;
  const args = [join(repository, "scripts/cluster.mjs"), "--port", String(port)];
  const refused = await new Program(args, { binary: process.execPath }).ended();
  await once(spare.close(), "close");
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Cannot listen on port .*--port\.\n$/) });

  const launcher = new Program(args, { binary: process.execPath, env: { TICKHALL_BINARY: binary } });
  const sockets = [];
  let pids = [];
  try {
    const guest = await new Client({ url: await listeningUrl(launcher), sockets }).enter("/guests");
    pids = [...launcher.stdout.matchAll(/^server (\d+)/gm)].map(([, pid]) => Number(pid));
    expect(pids).toHaveLength(3);
    const first = await guest.start("2048");
    await sweep(first);
    process.kill(pids[0], "SIGTERM");
    await expect.poll(() => isRunning(pids[0])).toBe(false);
    for (let visit = 0; visit < 3; visit++) {
      expect((await guest.join(first.id)).latest.state).toEqual(first.latest.state);
    }
  } finally {
    for (const { ws } of sockets) ws.terminate();
    launcher.child.kill("SIGINT");
  }
  expect((await launcher.ended()).status).toBe(0);
  expect(pids.filter(isRunning)).toEqual([]);
  await expect(fetch(`http://127.0.0.1:${port}/healthz`)).rejects.toThrow();
});
