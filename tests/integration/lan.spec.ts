import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { Program } from "../support/program";
import { listeningUrl } from "../support/server";

const ownAddresses = Object.values(networkInterfaces())
  .flat()
  .filter(({ internal, family }) => !internal && family === "IPv4")
  .map(({ address }) => address);

test("a server for everyone prints the machine's addresses after its usual line", async ({ folder }) => {
  const program = new Program(["serve", "--host", "0.0.0.0", "--port", "0", "--data", join(folder, "data")]);
  const { port } = new URL(await listeningUrl(program));
  program.child.kill("SIGTERM");
  const [first, ...others] = (await program.ended()).stdout.trimEnd().split("\n");
  expect(first).toBe(`listening on http://0.0.0.0:${port}`);
  expect(others.pop()).toMatch(/^there is no admin: /);
  expect(others.sort()).toEqual(ownAddresses.map((address) => `on your network: http://${address}:${port}`).sort());
});

test.describe("on every interface", () => {
  test.use({ flags: "--host 0.0.0.0" });

  test("only a caller on the same machine learns the LAN addresses", async ({ server }) => {
    const { lan_urls } = await server.anonymous().read("/address");
    expect(lan_urls.sort()).toEqual(ownAddresses.map((address) => `http://${address}:${server.port}`).sort());
    for (const viaProxy of [{ "X-Forwarded-For": "203.0.113.9" }, { Forwarded: "for=x" }, { Host: "hall.example" }]) {
      expect((await server.anonymous().get("/address", viaProxy)).body).toEqual({});
    }
  });
});

test("a server on loopback has no LAN address", async ({ server }) => {
  expect(await server.anonymous().read("/address")).toEqual({ lan_urls: [] });
});

test.describe("with a public address", () => {
  test.use({ flags: "--host 0.0.0.0 --public-url https://hall.example" });

  test("that is the only one offered", async ({ server }) => {
    expect(await server.anonymous().read("/address")).toEqual({ public_url: "https://hall.example", lan_urls: [] });
  });
});

test.describe("behind a proxy", () => {
  test.use({ flags: "--host 0.0.0.0 --trusted-proxy 127.0.0.1/32" });

  test("nobody is told, since every caller may look local", async ({ server }) => {
    expect(await server.anonymous().read("/address")).toEqual({ lan_urls: [] });
  });
});
