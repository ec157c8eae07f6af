import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { test as base, expect } from "../../support/fixtures";
import { startRelay } from "./relay";
import { Wire } from "./wire";

export { expect };

interface Fixtures {
  /** Delays all that passes between the browser and the server. The `lag` project sets it. */
  addedRoundTripMs: number;
  /** The browser has never played Snake, which then waits behind its introduction. */
  newcomer: boolean;
  /** Its guests are asked for a name before their first lobby. Otherwise they count as having skipped that. */
  askedForName: boolean;
  /** The address at which the browser reaches the test's server. On a delayed link it is not `server.url`. */
  site: string;
  /** Opens a page in a browser of its own, with no cookies. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** The WebSocket traffic of `page`. */
  wire: Wire;
  /** Uncaught errors, what the content security policy blocked, and escapes from the project's conditions. */
  faults: string[];
  /** Collects a browser's `faults`. Any that are left at the end fail the test. */
  supervise: (context: BrowserContext) => Promise<void>;
}

function insistOnTouch() {
  addEventListener("load", () => {
    const touch = navigator.maxTouchPoints > 0 && matchMedia("(pointer: coarse) and (hover: none)").matches;
    if (!touch && location.protocol === "http:") throw new Error("This page has no emulated touch screen.");
  });
}

function knowSnake() {
  if (location.protocol === "http:") localStorage["settings.knownGames"] ??= '["snake"]';
}

function skipNames() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return key.endsWith("/skippedName") ? "true" : getItem.call(this, key);
  };
}

export const test = base.extend<Fixtures>({
  addedRoundTripMs: [0, { option: true }],
  newcomer: [false, { option: true }],
  askedForName: [false, { option: true }],

  site: async ({ server, addedRoundTripMs }, use) => {
    const relay = addedRoundTripMs > 0 ? await startRelay(server.port, addedRoundTripMs) : undefined;
    await use(relay?.url ?? server.url);
    relay?.close();
  },

  baseURL: ({ site }, use) => use(site),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  faults: ({}, use) => use([]),

  supervise: [
    async ({ context, server, addedRoundTripMs, newcomer, askedForName, faults }, use, { project }) => {
      async function supervise(context: BrowserContext) {
        context.on("weberror", (error) => faults.push(String(error.error().stack)));
        context.on("console", (message) => {
          if (message.text().includes("Content Security Policy")) faults.push(message.text());
        });
        if (!newcomer) await context.addInitScript(knowSnake);
        if (!askedForName) await context.addInitScript(skipNames);
        if (project.use.hasTouch) await context.addInitScript(insistOnTouch);
        if (addedRoundTripMs === 0) return;
        context.on("request", (request) => {
          if (new URL(request.url()).port === String(server.port)) faults.push(`Not delayed: ${request.url()}`);
        });
      }
      await supervise(context);
      await use(supervise);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  newDevice: async ({ browser, baseURL, supervise }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      await supervise(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  wire: async ({ page }, use) => use(await Wire.tap(page)),
});
