import type { Page } from "@playwright/test";
import { lookColours } from "../../../client-web/src/ui/display/looks";

/** Makes the page steer to the food by pressing keys, until it has `points`. Then it runs on into something. */
export async function steerToFood(page: Page, points: number) {
  await page.addInitScript((enough) => {
    let lastTurn = 0;
    let turnedIn: string;
    function steer({ match, tick, state: { phase, snakes, food } }) {
      const [{ points: body, heading, score, turns }] = snakes;
      // A run with no turn is unranked, even if it met food on its way.
      if (score >= enough && turnedIn === match) return;
      if (phase !== "running" || turns.length > 0 || Math.abs(tick - lastTurn) < 8) return;
      const [axis, sign] = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] }[heading];
      const ahead = (food[0][axis] - body[0][axis]) * sign;
      const aside = food[0][1 - axis] - body[0][1 - axis];
      if (score < enough && ahead > 45) return;
      const forwards = Math.abs(aside) > 40 ? aside > 0 : body[0][1 - axis] < 600;
      const keys = axis === 0 ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
      lastTurn = tick;
      turnedIn = match;
      dispatchEvent(new KeyboardEvent("keydown", { code: keys[Number(forwards)] }));
    }
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          const message = JSON.parse(data);
          if (message.type === "frame") setTimeout(() => steer(message));
        });
      }
    };
  }, points);
}

/** The box around the living snake as the canvas shows it, in the field's units. */
export function drawnSnake(page: Page) {
  return page.getByRole("img", { name: "The Snake field" }).evaluate((canvas: HTMLCanvasElement, colours) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const wanted = new Set(colours.map((colour) => Number.parseInt(colour.slice(1), 16)));
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (!wanted.has((data[pixel * 4] << 16) | (data[pixel * 4 + 1] << 8) | data[pixel * 4 + 2])) continue;
      const [x, y] = [pixel % canvas.width, Math.floor(pixel / canvas.width)].map((at) => (at * 1200) / canvas.width);
      Object.assign(box, {
        left: Math.min(box.left, x),
        top: Math.min(box.top, y),
        right: Math.max(box.right, x),
        bottom: Math.max(box.bottom, y),
      });
    }
    return box;
  }, lookColours);
}
