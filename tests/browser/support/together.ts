import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";

export const lobbySeats = (page: Page) => page.getByRole("list", { name: "Seats" }).getByRole("listitem");
export const places = (page: Page) => page.getByRole("list", { name: "Standings" }).locator("> li");
export const finalRows = (page: Page) => page.getByRole("table", { name: "Final standings" }).locator("tbody tr");

/** Waits until the page is in a match, and returns its id. */
export async function matchOf(page: Page) {
  await expect(page).toHaveURL(/\/match\//);
  return page.url().split("/").at(-1);
}

export async function openLobby(page: Page, game: string, variant: string, seats: number) {
  await page.goto(`/together/${game}/${variant}?seats=${seats}`);
  await expect(lobbySeats(page)).toHaveCount(seats);
  return matchOf(page);
}

/** Gives the page the login of a client. */
export const logInAs = (page: Page, { token }, url: string) =>
  page.context().addCookies([{ name: "tickhall_login", value: token, url }]);

/**
 * Makes the page keep its snake on a clockwise lap of the arena by pressing keys, across reloads too.
 * In the page, `pilot.letGo` ends that, and `pilot.reload` reloads just after the next turn, with the most room ahead.
 */
export async function flyLaps(page: Page) {
  await page.addInitScript(() => {
    const pilot = { letGo: false, reload: false };
    Object.assign(window, { pilot });
    let seat: number;
    let turnedFrom: string;
    function steer({ points: [head], heading, alive }) {
      if (!alive || pilot.letGo) return;
      if (pilot.reload && turnedFrom && turnedFrom !== heading) {
        pilot.letGo = true;
        return location.reload();
      }
      const [x, y] = head;
      const [due, code] = {
        right: [x >= 1700, "ArrowDown"],
        down: [y >= 1700, "ArrowLeft"],
        left: [x <= 700, "ArrowUp"],
        up: [y <= 700, "ArrowRight"],
      }[heading];
      turnedFrom = due ? heading : undefined;
      if (due) dispatchEvent(new KeyboardEvent("keydown", { code }));
    }
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          const { type, state, ...message } = JSON.parse(data);
          if (type === "joined") seat = message.seat;
          if (type === "frame" && state.phase === "running") steer(state.snakes[seat]);
        });
      }
    };
  });
}

export const tellPilot = (page: Page, order: "letGo" | "reload") => page.evaluate(`pilot.${order} = true`);

/** Runs the server's matches at about a quarter of their speed until `done`. Ticks that a stall loses are not made up. */
export async function inSlowMotion({ pid }, done: Promise<unknown>) {
  let waiting = true;
  const stop = () => {
    waiting = false;
  };
  done.then(stop, stop);
  while (waiting) {
    process.kill(pid, "SIGSTOP");
    await sleep(400);
    process.kill(pid, "SIGCONT");
    await sleep(30);
  }
  await done;
}

/** Several canvases at the screen's rate would keep a small machine too busy to steer, or to reload in time. */
export async function drawSeldom(page: Page) {
  await page.setViewportSize({ width: 400, height: 700 });
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1000);
    window.cancelAnimationFrame = (request) => window.clearTimeout(request);
  });
}
