import { chromium } from "@playwright/test";
import { findService } from "../../../scripts/services.mjs";
import { withServer } from "../server.mjs";
import { median } from "../statistics.mjs";

const screens = [
  { name: "the overview at 1920 by 1080", viewport: { width: 1920, height: 1080 } },
  { name: "one seat on a phone", viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, follows: "1" },
];

/** Runs in the page: times the board's own work for each refresh of the screen. */
async function timePictures(ms) {
  const request = requestAnimationFrame;
  const times = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      times.push(performance.now() - start);
    });
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, ms));
  return { times, perSecond: times.length / ((performance.now() - start) / 1000) };
}

async function measure(server, browser, { name, follows, ...screen }, plan) {
  const seats = plan.brief ? 50 : 1000;
  const page = await browser.newPage(screen);
  const { socket, match, frame } = await (await server.guest()).start("snake", "royale", { seats });
  await page.goto(new URL(`/watch/${match}`, server.url).href);
  await page.getByRole("list", { name: "Seats" }).waitFor();
  socket.send({ type: "add_bots", match });
  await page.getByRole("combobox", { name: "Follow" }).selectOption(follows ?? "");
  await frame(({ state }) => state.phase === "running");
  const { times, perSecond } = await page.evaluate(timePictures, plan.brief ? 500 : 4000);
  await page.close();
  socket.send({ type: "resign", match });
  await socket.next("result");
  const what = `a royale of ${seats}, ${name}`;
  return [
    { what: `${what}: the page's work for a picture`, figure: median(times), unit: "ms" },
    { what: `${what}: pictures, with no graphics card`, figure: perSecond, unit: "a second" },
  ];
}

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findService("chromium") });
    try {
      const rows = [];
      for (const screen of screens) rows.push(...(await measure(server, browser, screen, plan)));
      return rows;
    } finally {
      await browser.close();
    }
  });
