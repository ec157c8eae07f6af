import type { BrowserContext, Page } from "@playwright/test";
import { browserTest, expect } from "../../support/fixtures";
import { Wire } from "./wire";

export { expect };

interface Fixtures {
  /** Opens a page in a browser of its own, with no cookies. */
  newDevice: () => Promise<Page>;
  /** The WebSocket traffic of `page`. */
  wire: Wire;
}

/** Collects uncaught errors, and whatever the content security policy blocked. */
function collectFaults(context: BrowserContext, faults: string[]) {
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

export const test = browserTest.extend<Fixtures & { faults: string[] }>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      collectFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  newDevice: async ({ browser, baseURL, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL });
      contexts.push(context);
      collectFaults(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  wire: async ({ page }, use) => use(await Wire.tap(page)),
});
