// What a newcomer does with the last commit, each time on a bare Debian 12. It needs root and the network.
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { makeCertificate } from "../support/loopback.mjs";
import { repository } from "../support/program";
import { Receiver } from "../support/webhook";
import { BootedSystem } from "./support/booted";
import { Builder } from "./support/image";
import { bestMatches, doMainJob, killServices, leaveMatch, startService } from "./support/service";
import { run, System } from "./support/system";

// Each test uses what the one before it built.
test.describe.configure({ mode: "serial" });

const onLoopback = { TICKHALL_HOST: "127.0.0.1", TICKHALL_PORT: "0" };
const ccache = "/root/.cache/ccache";
const checkout = {
  cwd: "/tickhall",
  env: { CMAKE_BUILD_PARALLEL_LEVEL: process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? "" },
};
let scratch: string;
let bare: System;
let workshop: System;
let debian: BootedSystem;
let receiver: Receiver;
let bestOnDebian: string;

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

test.beforeAll(async () => {
  scratch = mkdtempSync("/var/tmp/tickhall-install-");
  bare = await System.bootstrap(join(scratch, "bare"));
});

test.afterAll(async () => {
  killServices();
  receiver?.close();
  await debian?.shutDown();
  await run("rm", "--recursive", "--force", "--one-file-system", scratch);
});

test("a clone builds and serves with ./run", async () => {
  workshop = await bare.copy(join(scratch, "clone"));
  await lendCcache(process.env.LENT_CCACHE, workshop);
  const trusting = "git -c safe.directory=* upload-pack"; // The checkout may be another user's.
  await run("git", "clone", "--quiet", "-u", trusting, `file://${repository}`, workshop.path("/tickhall"));
  await workshop.run(["./run", "build"], checkout);

  const service = await startService(workshop, ["./run", "--port", "0"], checkout);
  await doMainJob(service, workshop, "/tickhall/build/tickhall");
  await service.stop();
});

test("Debian's own Node loads every test", async () => {
  await workshop.output("npx playwright test --list", checkout);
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

test("the Dockerfile gives a healthy server that is not root, and keeps a match through SIGTERM", async () => {
  const builder = new Builder(join(scratch, "buildah"));
  builder.addBase("docker.io/library/debian:12-slim", bare);
  const source = workshop.path("/tickhall");
  expect(await builder.contextOf(source)).not.toContain("build");
  const lentCcache = `--volume=${workshop.path(ccache)}:${ccache}`;
  const { system, context, config } = await builder.build(source, join(source, "docker/Dockerfile"), lentCcache);
  const { TICKHALL_HOST: host, TICKHALL_PORT: port, TICKHALL_DATA: volume } = context.env;
  expect(host).toBe("0.0.0.0");
  expect([config.ExposedPorts, config.Volumes]).toEqual([{ [`${port}/tcp`]: {} }, { [volume]: {} }]);
  const healthcheck = ["sh", "-c", config.Healthcheck.Test[1]];
  const inContainer = (env) => ({ ...context, env: { ...context.env, ...env } });
  const start = () => startService(system, [...config.Entrypoint, ...config.Cmd], inContainer(onLoopback));
  const health = async ({ url }) =>
    (await system.start(healthcheck, inContainer({ TICKHALL_PORT: new URL(url).port })).ended()).status;

  const service = await start();
  expect(readlinkSync(`/proc/${service.pid}/exe`)).toMatch(/\/tickhall$/);
  expect(readFileSync(`/proc/${service.pid}/status`, "utf8")).toMatch(/^Uid:(\t10001){4}$/m);
  expect(await health(service)).toBe(0);
  const best = await doMainJob(service, system, "tickhall");
  const match = await leaveMatch(service);
  await service.stop();
  expect(await match.socket.closed).toBe(1001);
  expect(await health(service)).not.toBe(0);
  expect(existsSync(system.path(`${volume}/tickhall.db`))).toBe(true);

  const again = await start();
  expect(await bestMatches(again)).toEqual([best]);
  await match.expectKeptBy(again);
  await again.stop();
});

test("apt installs the package, and systemd starts it", async () => {
  await workshop.run(["./run", "package"], checkout);
  const system = await bare.copy(join(scratch, "package"));
  await run("sh", "-c", 'cp "$0"/tickhall_*.deb "$1"', workshop.path("/tickhall/build"), system.path("/tickhall.deb"));
  await system.run(["apt-get", "update", "-qq"]);
  await aptInstall(system, "systemd");
  // The network is this machine's, where 8080 may be taken.
  await system.output(`rm /usr/sbin/policy-rc.d
    mkdir /etc/systemd/system/tickhall.service.d
    printf '[Service]\\nEnvironment=TICKHALL_PORT=0' > /etc/systemd/system/tickhall.service.d/port.conf`);
  debian = new BootedSystem(system.folder);
  await debian.untilBooted();

  await aptInstall(debian, "/tickhall.deb");
  await debian.service();
  expect(await debian.property("UnitFileState")).toBe("enabled");
  expect(await debian.output("stat --format '%U %a' /var/lib/tickhall")).toBe("tickhall 700");
  await debian.output("cd /usr/share/doc/tickhall; ls copyright docs/installing.md examples/snake_bot.py");
});

test("in its sandbox the server plays, and posts over HTTPS to a host that it knows by name", async () => {
  const certificate = makeCertificate(scratch);
  receiver = await Receiver.start(certificate);
  writeFileSync(debian.path("/usr/local/share/ca-certificates/test.crt"), certificate.cert);
  appendFileSync(debian.path("/etc/hosts"), "\n127.0.0.1 loopback.test\n");
  const webhook = receiver.url.replace("127.0.0.1", "loopback.test");
  appendFileSync(debian.path("/etc/default/tickhall"), `TICKHALL_WEBHOOK=${webhook}\n`);
  await debian.output("update-ca-certificates; systemctl restart tickhall");

  bestOnDebian = await doMainJob(await debian.service(), debian, "tickhall");
  await receiver.untilPosts(1);
  expect(receiver.lines).toEqual([expect.stringMatching(/^Anna has set a record/)]);

  const server = `/proc/${await debian.property("MainPID")}`;
  expect(await debian.output(`stat --format %U ${server}/task`)).toBe("tickhall");
  expect(await debian.output(`cat ${server}/status`)).toMatch(/^CapBnd:\t0+$.*^NoNewPrivs:\t1$.*^Seccomp:\t2$/ms);
  expect(await debian.output(`cat ${server}/mounts`)).toMatch(/^\S+ \/ \S+ ro,/m);
});

test("systemd restarts the server with its matches, starts it again after a crash, and stops it", async () => {
  const match = await leaveMatch(await debian.service());
  await debian.output("systemctl restart tickhall");
  expect(await match.socket.closed).toBe(1001);
  const restarted = await debian.service();
  await match.expectKeptBy(restarted);

  await debian.output("systemctl kill --signal=KILL tickhall");
  await match.expectKeptBy(await debian.service(restarted));

  await debian.output("systemctl stop tickhall");
  expect([await debian.property("ActiveState"), await debian.property("ExecMainStatus")]).toEqual(["inactive", "0"]);
  await debian.output("systemctl start tickhall");
});

test("the data outlives an upgrade, a removal and a purge", async () => {
  const expectKept = async (after = undefined) =>
    expect(await bestMatches(await debian.service(after))).toEqual([bestOnDebian]);
  const older = await debian.service();
  await debian.output(`dpkg-deb --raw-extract /tickhall.deb /newer
    sed -i 's/^Version: .*/&+1/' /newer/DEBIAN/control
    dpkg-deb -Znone --build /newer /newer.deb`);
  await aptInstall(debian, "/newer.deb");
  expect(await debian.output("dpkg-query --show tickhall")).toMatch(/\+1$/);
  await expectKept(older);

  await debian.output("dpkg --remove tickhall; test ! -e /usr/bin/tickhall");
  expect(await debian.property("ActiveState")).toBe("inactive");
  await aptInstall(debian, "/tickhall.deb");
  await expectKept();
  expect(debian.read("/etc/default/tickhall")).toContain("loopback.test");

  expect(await debian.output("dpkg --purge tickhall")).toContain("kept in /var/lib/tickhall");
  await debian.output(`test ! -e /etc/default/tickhall
    test ! -L /etc/systemd/system/multi-user.target.wants/tickhall.service`);
  await aptInstall(debian, "/tickhall.deb");
  await expectKept();
});

test("systemd finds no fault in the unit, nor the compose client in the compose files", async () => {
  await aptInstall(debian, "docker-compose");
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
