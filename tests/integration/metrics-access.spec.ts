import { once } from "node:events";
import { request } from "node:http";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { Server } from "../support/server";

/** `from` is the loopback address that the request comes from. */
async function statusOf(server: Server, from: string, forwardedFor?: string, path = "/metrics") {
  const headers = forwardedFor ? { "X-Forwarded-For": forwardedFor } : {};
  const sent = request(`${server.url}${path}`, { headers, localAddress: from, agent: false });
  const [response] = await once(sent.end(), "response");
  return response.resume().statusCode;
}

test("only loopback reads the metrics, and a proxy there that was not declared lets nobody else in", async ({
  server,
}) => {
  expect(await statusOf(server, "127.0.0.2")).toBe(200);
  expect(await statusOf(server, "127.0.0.2", "::1")).toBe(200);
  for (const forwardedFor of ["203.0.113.7", "127.0.0.1, 203.0.113.7", "203.0.113.7, 127.0.0.1", "unknown"]) {
    expect(await statusOf(server, "127.0.0.2", forwardedFor), forwardedFor).toBe(403);
  }
  for (const headers of [{ Forwarded: "for=203.0.113.7" }, { "X-Real-IP": "203.0.113.7" }]) {
    const { text } = await send(server.url, "GET", "/metrics", headers);
    expect(JSON.parse(text).error).toMatchObject({
      code: "forbidden",
      message: expect.stringContaining("--metrics-from"),
    });
  }
});

test.describe("with --metrics-from", () => {
  test.use({ flags: "--metrics-from 127.0.0.2 --metrics-from 2001:db8::/32 --trusted-proxy 127.0.0.3" });

  test("those addresses read them, directly or through a trusted proxy", async ({ server }) => {
    expect(await statusOf(server, "127.0.0.2")).toBe(200);
    expect(await statusOf(server, "127.0.0.3", "[2001:db8::7]:4711")).toBe(200);
    expect(await statusOf(server, "127.0.0.3", "2001:db8::7, 203.0.113.7")).toBe(403);
    expect(await statusOf(server, "127.0.0.3")).toBe(403);
    expect(await statusOf(server, "127.0.0.1")).toBe(403);
    expect(await statusOf(server, "127.0.0.1", "127.0.0.2")).toBe(403);
    for (const path of ["/healthz", "/readyz"]) expect(await statusOf(server, "127.0.0.1", undefined, path)).toBe(200);
  });
});

test("TICKHALL_METRICS_FROM takes a list", async ({ folder }) => {
  const server = new Server(folder, [], { env: { TICKHALL_METRICS_FROM: "10.0.0.0/8,127.0.0.2" } });
  await server.start();
  try {
    expect([await statusOf(server, "127.0.0.1"), await statusOf(server, "127.0.0.2")]).toEqual([403, 200]);
  } finally {
    await server.stop();
  }
});
