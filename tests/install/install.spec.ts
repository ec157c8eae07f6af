// What a newcomer does with the last commit, each time on a bare Debian 12. It needs root and the network.
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { moveOnce } from "../support/play";
import { repository } from "../support/program";
import { buildImage } from "./support/dockerfile";
import { bestMatches, doMainJob, killServices, startService } from "./support/service";
import { run, System } from "./support/system";

// Each test uses what the one before it built.
test.describe.configure({ mode: "serial" });

const onLoopback = { TICKHALL_HOST: "127.0.0.1", TICKHALL_PORT: "0" };
const ccache = "/root/.cache/ccache";
let scratch: string;
let bare: System;
let workshop: System;
let debian: System;

/** ccache compares the compiler and every header, so this hides no missing package. */
async function lendCcache(folder: string | undefined, system: System) {
  if (!folder || !existsSync(folder)) return;
  mkdirSync(system.path(ccache), { recursive: true });
  await run("cp", "--recursive", `${folder}/.`, system.path(ccache));
}

const aptInstall = (system: System, ...packages: string[]) =>
  system.run(["apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...packages], {
    env: { DEBIAN_FRONTEND: "noninteractive" },
  });

/** Starts what the installed unit names, as its user and with its variables. Its sandbox is left out. */
async function startUnit(system: System) {
  const unit = system.read("/usr/lib/systemd/system/tickhall.service");
  const setting = (name) => new RegExp(`^${name}=-?(.*)`, "m").exec(unit)[1];
  const variables = [setting("Environment"), ...(system.read(setting("EnvironmentFile")).match(/^\w+=.*/gm) ?? [])];
  return startService(system, setting("ExecStart").split(" "), {
    user: await system.output(`echo $(id -u ${setting("User")}):$(id -g ${setting("User")})`),
    env: Object.fromEntries(variables.map((line) => line.split("="))),
  });
}

test.beforeAll(async () => {
  scratch = mkdtempSync("/var/tmp/tickhall-install-");
  bare = await System.bootstrap(join(scratch, "bare"));
});

test.afterAll(async () => {
  killServices();
  await run("rm", "--recursive", "--force", "--one-file-system", scratch);
});

test("a clone builds and serves with ./run", async () => {
  workshop = await bare.copy(join(scratch, "clone"));
  await lendCcache(process.env.LENT_CCACHE, workshop);
  const trusting = "git -c safe.directory=* upload-pack"; // The checkout may be another user's.
  await run("git", "clone", "--quiet", "-u", trusting, `file://${repository}`, workshop.path("/tickhall"));
  const checkout = {
    cwd: "/tickhall",
    env: { CMAKE_BUILD_PARALLEL_LEVEL: process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? "" },
  };
  await workshop.run(["./run", "build"], checkout);

  const service = await startService(workshop, ["./run", "--port", "0"], checkout);
  await doMainJob(service, workshop, "/tickhall/build/tickhall");
  await service.stop();
});

test("cmake --install gives a server that runs without the checkout", async () => {
  await workshop.run(["cmake", "--install", "/tickhall/build"]);
  await workshop.output("mv /tickhall /moved");
  const service = await startService(workshop, ["tickhall", "serve", "--data", "/srv/hall"], { env: onLoopback });
  await doMainJob(service, workshop, "tickhall");
  await service.stop();
  await workshop.output("mv /moved /tickhall; test -f /usr/local/lib/systemd/system/tickhall.service");
  expect(existsSync(workshop.path("/etc/default/tickhall"))).toBe(false);
});

test("the Dockerfile's steps give a healthy server that is not root, and keeps a match through SIGTERM", async () => {
  const { system, context, entrypoint, cmd, healthcheck, volume, port } = await buildImage(
    workshop.path("/tickhall"),
    join(scratch, "context"),
    async (stage) => {
      const base = await bare.copy(join(scratch, `docker-${stage}`));
      if (stage === "build") await lendCcache(workshop.path(ccache), base);
      return base;
    },
  );
  expect(context.env).toMatchObject({ TICKHALL_HOST: "0.0.0.0", TICKHALL_PORT: port, TICKHALL_DATA: volume });
  const inContainer = (env) => ({ ...context, env: { ...context.env, ...env } });
  const start = () => startService(system, [...entrypoint, ...cmd], inContainer(onLoopback));
  const health = async ({ url }) =>
    (await system.start(healthcheck, inContainer({ TICKHALL_PORT: new URL(url).port })).ended()).status;

  const service = await start();
  expect(readlinkSync(`/proc/${service.pid}/exe`)).toMatch(/\/tickhall$/);
  expect(readFileSync(`/proc/${service.pid}/status`, "utf8")).toMatch(/^Uid:(\t10001){4}$/m);
  expect(await health(service)).toBe(0);
  const best = await doMainJob(service, system, "tickhall");
  const guest = await service.anonymous.enter("/guests");
  const match = await guest.start("2048");
  const { state } = await moveOnce(match);
  await service.stop();
  expect(await match.socket.closed).toBe(1001);
  expect(await health(service)).not.toBe(0);
  expect(existsSync(system.path(`${volume}/tickhall.db`))).toBe(true);

  const again = await start();
  expect(await bestMatches(again)).toEqual([best]);
  const socket = await again.anonymous.connect({ Authorization: `Bearer ${guest.token}` });
  expect((await socket.join(match.id)).latest.state).toEqual(state);
  await again.stop();
});

test("the package installs with apt, and keeps the data through an upgrade, a removal and a purge", async () => {
  debian = await bare.copy(join(scratch, "package"));
  await run("cp", join(scratch, "docker-build/tickhall.deb"), debian.path("/tickhall.deb"));
  await debian.run(["apt-get", "update", "-qq"]);
  await aptInstall(debian, "/tickhall.deb");
  const enabled = "/etc/systemd/system/multi-user.target.wants/tickhall.service";
  await debian.output(`test -L ${enabled}`);
  expect(await debian.output("stat --format '%U %a' /var/lib/tickhall")).toBe("tickhall 700");

  const setFreePort = () => appendFileSync(debian.path("/etc/default/tickhall"), "TICKHALL_PORT=0\n");
  setFreePort();
  const service = await startUnit(debian);
  const best = await doMainJob(service, debian, "tickhall");
  await service.stop();

  const expectKept = async () => {
    expect(debian.read("/etc/default/tickhall")).toContain("TICKHALL_PORT=0");
    const again = await startUnit(debian);
    expect(await bestMatches(again)).toEqual([best]);
    await again.stop();
  };
  await debian.output(`dpkg-deb --raw-extract /tickhall.deb /newer
    sed -i 's/^Version: .*/&+1/' /newer/DEBIAN/control
    dpkg-deb -Znone --build /newer /newer.deb`);
  await aptInstall(debian, "/newer.deb");
  expect(await debian.output("dpkg-query --show tickhall")).toMatch(/\+1$/);
  await expectKept();

  await debian.output("dpkg --remove tickhall; test ! -e /usr/bin/tickhall");
  await aptInstall(debian, "/tickhall.deb");
  await expectKept();

  expect(await debian.output("dpkg --purge tickhall")).toContain("kept in /var/lib/tickhall");
  await debian.output(`test ! -e /etc/default/tickhall; test ! -L ${enabled}`);
  await aptInstall(debian, "/tickhall.deb");
  setFreePort();
  await expectKept();
});

test("systemd accepts the unit, and the compose client the compose files", async () => {
  await aptInstall(debian, "systemd", "docker-compose");
  expect(await debian.output("systemd-analyze verify tickhall.service 2>&1")).toBe("");
  // Exposure in tenths, where a unit with no sandbox has over 90.
  await debian.output(
    "systemd-analyze security --offline=true --threshold=20 /usr/lib/systemd/system/tickhall.service",
  );

  await run("cp", "--recursive", workshop.path("/tickhall/docker"), debian.path("/docker"));
  const compose = (env) => debian.output("docker-compose config", { cwd: "/docker", env });
  const config = await compose({ TICKHALL_PUBLIC_URL: "https://games.example.org" });
  expect(config.match(/TICKHALL_PUBLIC_URL: https:\/\/games.example.org/g)).toHaveLength(2);
  for (const trusted of /TICKHALL_TRUSTED_PROXY: (\S+)/.exec(config)[1].split(",")) {
    expect(config).toContain(`subnet: ${trusted}`);
  }
  await expect(compose({})).rejects.toThrow("the address that players type");
  const env = { TICKHALL_PUBLIC_URL: "https://games.example.org", POSTGRES_PASSWORD: "secret" };
  const several = await compose({ ...env, COMPOSE_FILE: "compose.cluster.yaml" });
  expect(several.match(/TICKHALL_DATABASE: postgres:\/\/tickhall:secret@/g)).toHaveLength(3);
});
