import { chromium } from "@playwright/test";
import { findService } from "../../../scripts/services.mjs";
import { withServer } from "../server.mjs";
import { median } from "../statistics.mjs";

const roundTripMs = 150;
const games = [
  { name: "2048", path: "/play/2048/8x8" },
  { name: "Sokoban", path: "/play/sokoban/locking.1" },
];

/** Runs in the page: presses a key, and counts the pictures until the board is another. */
async function picturesUntilMoved(code) {
  const board = document.querySelector(".board-area");
  const look = () => board.querySelector("canvas")?.toDataURL() ?? board.querySelector(".tiles").innerHTML;
  const before = look();
  dispatchEvent(new KeyboardEvent("keydown", { code }));
  dispatchEvent(new KeyboardEvent("keyup", { code }));
  // The page renders after the event, and so has asked for its picture before this does.
  await null;
  let pictures = 0;
  do await new Promise(requestAnimationFrame);
  while (++pictures < 60 && look() === before);
  return pictures;
}

function delay(page) {
  const server = page.connectToServer();
  page.onMessage((message) => setTimeout(() => server.send(message), roundTripMs / 2));
  server.onMessage((message) => setTimeout(() => page.send(message), roundTripMs / 2));
}

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findService("chromium") });
    try {
      const page = await browser.newPage({ viewport: { width: 480, height: 720 } });
      await page.routeWebSocket(/\/ws(\?|$)/, delay);
      const rows = [];
      for (const { name, path } of games) {
        await page.goto(new URL(path, server.url).href);
        await page.getByRole("group", { name: "Puzzle tools" }).waitFor();
        const counts = [];
        while (counts.length < (plan.brief ? 1 : 9)) {
          await page.waitForTimeout(3 * roundTripMs);
          counts.push(await page.evaluate(picturesUntilMoved, counts.length % 2 ? "ArrowLeft" : "ArrowRight"));
        }
        const what = `from a key in ${name} to its move, at ${roundTripMs} ms of round trip`;
        rows.push({ what, figure: median(counts), unit: "pictures" });
      }
      return rows;
    } finally {
      await browser.close();
    }
  });
