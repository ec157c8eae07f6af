import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The whole browser suite, under these conditions. */
function browserProject(name: string, conditions = {}) {
  const launchOptions = { executablePath: process.env.CHROMIUM ?? findChromium() };
  return {
    name,
    testDir: "tests/browser",
    use: { browserName: "chromium", launchOptions, screenshot: "only-on-failure", ...conditions } as const,
  };
}

export default defineConfig({
  // A test that passes only on its second try has found a fault.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs, so they leave room for a loaded machine and for sanitizers.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "integration", testDir: "tests/integration" },
    { name: "slow", testDir: "tests/slow", timeout: 30 * 60_000 },
    { name: "install", testDir: "tests/install", timeout: 120 * 60_000, fullyParallel: false },
    ...(process.env.TICKHALL_RECORD ? [{ name: "record", testDir: "tests/compatibility" }] : []),
    browserProject("browser"),
    browserProject("touch", { hasTouch: true, isMobile: true }),
    browserProject("lag", { addedRoundTripMs: 150 }),
  ],
});
