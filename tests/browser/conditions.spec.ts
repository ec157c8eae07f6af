import type { Page } from "@playwright/test";
import { expect, test } from "./support/test";

// The suite runs three times. These prove that each run is under the conditions that its name promises.

test("every device has a touch screen in the touch run, and a mouse in the others", {
  tag: ["@touch", "@lag"],
}, async ({ page, newDevice }) => {
  const touch = test.info().project.name === "touch";
  for (const device of [page, await newDevice()]) {
    await device.goto("/");
    const found = await device.evaluate(() => ({
      fingers: navigator.maxTouchPoints > 0,
      coarse: matchMedia("(pointer: coarse)").matches,
      mobile: "orientation" in window,
    }));
    expect(found).toEqual({ fingers: touch, coarse: touch, mobile: touch });
  }
});

/** The shortest of several round trips of each kind, in milliseconds. */
const roundTrips = (page: Page) =>
  page.evaluate(async () => {
    async function shortest(trip: () => Promise<unknown>) {
      const times: number[] = [];
      while (times.length < 3) {
        const start = performance.now();
        await trip();
        times.push(performance.now() - start);
      }
      return Math.min(...times);
    }
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    const next = (event: string) => new Promise((done) => socket.addEventListener(event, done, { once: true }));
    await next("open");
    const ping = () => {
      socket.send(JSON.stringify({ type: "ping", sent: 1 }));
      return next("message");
    };
    return { http: await shortest(() => fetch("/healthz", { cache: "no-store" })), socket: await shortest(ping) };
  });

test("the lag run adds 150 ms to requests and socket messages", { tag: ["@touch", "@lag"] }, async ({
  page,
  newDevice,
  site,
  server,
}) => {
  const lag = test.info().project.name === "lag";
  expect(site !== server.url).toBe(lag);
  if (!lag) return;
  for (const device of [page, await newDevice()]) {
    await device.goto("/");
    const times = await roundTrips(device);
    expect(times.http).toBeGreaterThanOrEqual(150);
    expect(times.socket).toBeGreaterThanOrEqual(150);
  }
});
