import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const cores = availableParallelism();

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The first takes a fifth less CPU, since it has no window to draw.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// Chromium reads only the last --disable-features, so this repeats the list that Playwright 1.59 passes.
const unwantedFeatures = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,BoundaryEventDispatchTracksNodeRemoval,DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,PaintHolding",
  "ThirdPartyStoragePartitioning,Translate,AutoDeElevate,RenderDocument,OptimizationHints",
  // Each window would load two hidden pages for its address bar, which doubles the work of opening it.
  "PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
];

const aboutSqliteFiles = ["backups", "command-line", "file-modes", "storage-faults"];
const withoutStorage = [
  "address-limits",
  "bad-messages",
  "bad-neighbours",
  "compose",
  "compression",
  "headers",
  "help",
  "http",
  "http-standard",
  "includes",
  "inputs",
  "lan",
  "long-work",
  "manual",
  "metrics-access",
  "outgoing-https",
  "pasted-names",
  "prediction",
  "proxies",
  "python-bot",
  "ranking-rules",
  "share-code-notes",
  "silence",
  "site-settings",
  "snake",
  "sokoban-aids",
  "sokoban-editor",
  "sokoban-solve",
  "spectating",
  "sweep-cases",
  "translations",
  "tv-choice",
];
const notOnPostgres = [...aboutSqliteFiles, ...withoutStorage].map((name) => `${name}.spec.ts`);

/** The whole browser suite, under these conditions. */
function browserProject(name: string, conditions = {}) {
  const launchOptions = {
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: [`--disable-features=${unwantedFeatures.join(",")}`],
  };
  return {
    name,
    testDir: "tests/browser",
    // A browser keeps half a core busy.
    workers: Math.min(2 * cores, 8),
    use: { browserName: "chromium", launchOptions, screenshot: "only-on-failure", ...conditions } as const,
  };
}

export default defineConfig({
  // A test that passes only on its second try has found a fault.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // Most tests spend their time waiting for a match.
  workers: Math.min(3 * cores, 12),
  // These only end a test that hangs, so they leave room for a loaded machine and for sanitizers.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    // First, so that the tests which mostly wait run beside it.
    browserProject("browser"),
    { name: "integration", testDir: "tests/integration" },
    { name: "cluster", testDir: "tests/cluster" },
    { name: "postgres", testDir: "tests/integration", testIgnore: notOnPostgres, use: { onPostgres: true } as object },
    { name: "other-browsers", testDir: "tests/other-browsers", workers: 1 },
    { name: "slow", testDir: "tests/slow", timeout: 30 * 60_000, use: { quickPasswords: false } as object },
    { name: "install", testDir: "tests/install", timeout: 120 * 60_000, fullyParallel: false },
    ...(process.env.TICKHALL_RECORD ? [{ name: "record", testDir: "tests/compatibility" }] : []),
    browserProject("touch", { hasTouch: true, isMobile: true }),
    browserProject("lag", { addedRoundTripMs: 150 }),
  ],
});
